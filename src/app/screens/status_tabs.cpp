#include "app/screens/status_tabs.hpp"

#include <algorithm>
#include <compare>
#include <utility>
#include <vector>

#include "app/screens/medal_track.hpp"
#include "app/session/challenge.hpp"
#include "games/api/config_resolution.hpp"

namespace brolly::app {
namespace {

constexpr Colour kTargetTabColour = rgb(0x574399);

struct StatusTab {
  LocalisedText text;
  Colour colour;
  Colour text_colour = kWhite;
  std::optional<games::Medal> medal;
};

StatusTab make_challenge_tab(const GameSession& session) {
  const games::GameConfig& config = session.get_config();
  const LocalisedText target = describe_outcome(session.get_definition(), config.mode, *config.challenge);
  // Only a score cannot fall again before the end.
  const bool is_beaten = games::get_mode_info(session.get_definition().get_info(), config.mode).is_scored &&
                         std::is_gt(compare_outcomes(session.get_instance().get_outcome(), *config.challenge));
  return is_beaten ? StatusTab{tr("Beaten: {}", target), ui::kTeal}
                   : StatusTab{tr("To beat: {}", target), kTargetTabColour};
}

StatusTab make_medal_tab(const games::DailyPar& par, Score score) {
  for (const games::Medal medal : games::kMedals) {
    if (score < par.get_score(medal)) {
      return {.text = tr("{} at {}", get_medal_title(medal), par.get_score(medal)),
              .colour = kTargetTabColour,
              .medal = medal};
    }
  }
  return {.text = get_medal_title(games::Medal::gold), .colour = ui::kTeal, .medal = games::Medal::gold};
}

void draw_status_tab(ui::Canvas& canvas, Rect rect, const StatusTab& tab, ui::TextStyle style) {
  constexpr float kRadius = 10;
  // The corners on the window's edge are outside the canvas.
  canvas.fill_rounded_rect({rect.x, rect.y > 0 ? rect.y : -kRadius, rect.width, rect.height + kRadius}, kRadius,
                           tab.colour);
  rect = rect.inset(10, 0);
  if (tab.medal) {
    draw_medal(canvas, rect.cut_left(rect.height).inset(rect.height / 12), *tab.medal);
  }
  style.colour = tab.text_colour;
  canvas.draw_text(tab.text, rect, style);
}

}  // namespace

void draw_status_tabs(ui::Canvas& canvas, const GameSession& session, const std::optional<games::DailyPar>& par) {
  constexpr float kTabGap = 6;
  std::vector<StatusTab> tabs;
  if (const GameStatus status = session.get_status(); !status.is_over && session.get_config().challenge) {
    tabs.push_back(make_challenge_tab(session));
  } else if (!status.is_over && par) {
    tabs.push_back(make_medal_tab(*par, status.score));
  }
  if (const Ranking ranking = session.get_ranking(); !ranking.is_counted()) {
    tabs.push_back({ranking.format_notice(), ui::kGold, ui::kNavy});
  }
  Rect bounds = canvas.get_bounds();
  const float compact_height = canvas.has_larger_text() ? 20 : 18;
  const bool is_compact = bounds.width < 1150;
  Rect row = bounds.cut_top(is_compact ? compact_height : 30);
  const ui::TextStyle style{.size = is_compact ? 14.0F : 16.0F, .align = ui::TextAlign::centre};
  const auto measure_width = [&](const StatusTab& tab) {
    return canvas.measure_text_width(tab.text, style) + 24 + (tab.medal ? row.height : 0);
  };
  if (tabs.size() > 1 && canvas.has_larger_text() &&
      measure_width(tabs[0]) + measure_width(tabs[1]) + 2 * kTabGap > row.width) {
    // The second tab moves to the bottom edge rather than shrink.
    draw_status_tab(canvas, bounds.cut_bottom(row.height).clamp_size(measure_width(tabs[1]), row.height), tabs[1],
                    style);
    tabs.pop_back();
  }
  float total_width = 0;
  for (const StatusTab& tab : tabs) {
    total_width += measure_width(tab) + kTabGap;
  }
  const float width_scale = std::min(1.0F, row.width / std::max(1.0F, total_width));
  row = row.clamp_size(total_width * width_scale - kTabGap, row.height);
  for (const StatusTab& tab : tabs) {
    draw_status_tab(canvas, row.cut_left(measure_width(tab) * width_scale, kTabGap), tab, style);
  }
}

}  // namespace brolly::app

#include "app/screens/medal_track.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <utility>

namespace brolly::app {

using games::Medal;

namespace {

constexpr float kMedalLabelSize = 16;

Colour get_medal_colour(Medal medal) {
  constexpr std::array kColours{rgb(0xe39a62), rgb(0xc3ccda), ui::kGold};
  return kColours.at(std::to_underlying(medal));
}

LocalisedText get_medal_label(const std::optional<games::DailyPar>& par, Medal medal) {
  return par ? LocalisedText{par->get_score(medal)} : get_medal_title(medal);
}

/// Returns the part of the way from the previous medal to `medal` that `score` has covered, in [0, 1].
float compute_medal_fraction(const games::DailyPar& par, Medal medal, Score score) {
  const auto index = std::to_underlying(medal);
  const Score previous_score = index == 0 ? 0 : par.get_score(games::kMedals.at(index - 1));
  return score >= par.get_score(medal)
             ? 1
             : std::max(0.0F, static_cast<float>(score - previous_score) /
                                  static_cast<float>(std::max<Score>(1, par.get_score(medal) - previous_score)));
}

/// Fills `fraction` of `bar`. A bar without a picture has the colour of `medal`.
void draw_medal_bar(ui::DrawContext& context, Rect bar, Medal medal, float fraction, bool has_picture) {
  ui::Canvas& canvas = context.canvas;
  const float radius = has_picture ? bar.height / 2 : 9;
  const Colour colour = has_picture ? ui::kTeal : get_medal_colour(medal);
  canvas.fill_rounded_rect(bar, radius, context.theme.inset_surface);
  if (fraction > 0) {
    const auto clip_scope = canvas.push_clip({bar.x, bar.y, bar.width * fraction, bar.height});
    canvas.fill_rounded_rect(bar, radius, colour.scale_alpha(fraction >= 1 ? 1 : 0.3F));
  }
  if (!has_picture) {
    canvas.stroke_rounded_rect(bar, radius, 2, colour);
  }
}

}  // namespace

void draw_medal(ui::Canvas& canvas, Rect rect, Medal medal) {
  constexpr std::array kSvgNames{"medals/bronze", "medals/silver", "medals/gold"};
  canvas.draw_svg(kSvgNames.at(std::to_underlying(medal)), rect);
}

void draw_medal_track(ui::DrawContext& context, Rect row, const std::optional<games::DailyPar>& par, Score score) {
  ui::Canvas& canvas = context.canvas;
  const auto get_bar = [&](Medal medal) {
    return row.get_column(std::to_underlying(medal), games::kMedals.size(), row.width < 200 ? 3 : 5);
  };
  const auto measure_label = [&](Medal medal) {
    return canvas.measure_text_width(get_medal_label(par, medal), {.size = kMedalLabelSize});
  };
  const float label_width = std::ranges::max(games::kMedals | std::views::transform(measure_label));
  const float inner_width = get_bar(Medal::bronze).width - 8;
  const bool has_room_for_both = label_width + row.height - 4 <= inner_width;
  // A figure displaces the picture, and its bar then has the medal's colour. A name gives way to the picture.
  const bool has_picture = has_room_for_both || !par;
  const bool has_label = has_room_for_both || par;
  for (const Medal medal : games::kMedals) {
    const Rect bar = get_bar(medal);
    const float fraction = par ? compute_medal_fraction(*par, medal, score) : 0;
    draw_medal_bar(context, bar, medal, fraction, has_picture);
    Rect content = bar.inset(4, 0);
    if (has_picture) {
      draw_medal(canvas, (has_label ? content.cut_left(row.height - 4) : content).inset(0, 2).fit_aspect(1), medal);
    }
    if (has_label) {
      const Colour reached_colour = has_picture ? kWhite : ui::kNavy;
      // The three figures shrink by the same factor.
      canvas.draw_text(get_medal_label(par, medal), content,
                       {.size = kMedalLabelSize * canvas.get_text_scale() * std::min(1.0F, inner_width / label_width),
                        .colour = fraction >= 1 ? reached_colour : context.theme.text,
                        .align = ui::TextAlign::centre,
                        .is_artwork = true});
    }
  }
}

}  // namespace brolly::app

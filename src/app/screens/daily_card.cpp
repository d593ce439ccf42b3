#include "app/screens/daily_card.hpp"

#include <algorithm>
#include <optional>

#include "app/screens/medal_track.hpp"
#include "ui/widgets.hpp"

namespace brolly::app {
namespace {

LocalisedText format_daily_state(const games::GameDefinition& definition, const DailyEntry& entry, bool is_short) {
  if (!entry.result) {
    return is_short ? tr("Play") : tr("The first try counts");
  }
  LocalisedText score = definition.format_score(games::kDailyMode, entry.result->score);
  if (!entry.is_done()) {
    return is_short ? tr("Continue") : tr("Continue · {}", score);
  }
  return is_short || entry.result->is_over ? score : tr("{} · play on", score);
}

void draw_daily_badge(ui::DrawContext& context, Rect rect, const DailyEntry& entry) {
  if (const std::optional<games::Medal> medal = entry.find_medal()) {
    draw_medal(context.canvas, rect, *medal);
    return;
  }
  context.canvas.fill_circle(rect.get_centre(), rect.width * 0.45F, entry.is_done() ? ui::kTeal : ui::kCoral);
  const char* const open_icon = entry.result ? "pause" : "play";
  ui::draw_icon(context, entry.is_done() ? "check" : open_icon, rect.scale_by(0.5F), kWhite);
}

}  // namespace

void draw_daily_card(ui::DrawContext& context, Rect rect, GameController& controller, Date date,
                     const DailyEntry& entry) {
  const ui::ButtonSurface surface = ui::draw_card_button(
      context, {.bounds = rect, .on_activate = [&controller, date] { controller.open_game({.date = date}); }},
      context.theme.surface, 16);
  Rect content = surface.inset(0);
  if (rect.height >= 116 && rect.width >= 460) {
    const Rect picture_rect = content.cut_left(std::min(rect.height * 1.15F, rect.width * 0.3F), -8).inset(8);
    ui::draw_clipped_image(context, picture_rect, surface.colour,
                           [&] { controller.get_definition().draw_launcher_card(context, picture_rect); });
  }
  const bool is_narrow = rect.width < 300;
  const bool is_single_row = rect.height < 88;
  content = content.inset(is_narrow ? 8 : 14, is_single_row ? 3 : 9).clamp_size(content.width, 96);
  const Rect track = is_single_row ? content.cut_right(content.width * 0.52F, 8).clamp_size(content.width, 32)
                                   : content.cut_bottom(is_narrow ? 28 : 30, is_narrow ? 4 : 8);
  draw_medal_track(context, track, entry.par, entry.result ? entry.result->score : 0);

  content = content.clamp_size(content.width, is_narrow && !context.canvas.has_larger_text() ? 44 : 54);
  const bool is_small = is_narrow || rect.height < 70;
  const ui::TextStyle title_style{
      .size = is_small ? 16.0F : 20.0F, .colour = context.theme.text, .weight = ui::FontWeight::heavy};
  const ui::TextStyle state_style{.size = is_small ? 14.0F : 16.0F,
                                  .colour = entry.is_done() ? context.theme.positive : context.theme.muted_text,
                                  .weight = ui::FontWeight::medium};
  // The track also shows the medal, so the badge is omitted where larger text needs its width.
  if (rect.width >= 160 * context.canvas.get_text_scale()) {
    const float badge_size = std::min(content.height, rect.width < 200 ? 32.0F : 48.0F);
    draw_daily_badge(context, content.cut_left(badge_size, is_narrow ? 5 : 12).fit_aspect(1), entry);
  }
  context.canvas.draw_text(controller.get_info().title, content.cut_top(content.height * 0.54F), title_style);
  const LocalisedText state = format_daily_state(controller.get_definition(), entry, false);
  const bool is_short = context.canvas.measure_text_width(state, state_style) > content.width;
  context.canvas.draw_text(is_short ? format_daily_state(controller.get_definition(), entry, true) : state, content,
                           state_style);
}

}  // namespace brolly::app

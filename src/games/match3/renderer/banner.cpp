#include "games/match3/renderer/banner.hpp"

#include <algorithm>
#include <utility>

#include "games/match3/renderer/labels.hpp"
#include "games/match3/renderer/overlay_text.hpp"
#include "games/match3/renderer/versus_renderer.hpp"
#include "games/match3/rules/boosters.hpp"
#include "ui/theme.hpp"

namespace brolly::match3 {
namespace {

constexpr Duration kBannerDuration = 1100ms;

LocalisedText get_stage_detail(const GameState& state, const HudModel& model) {
  if (model.stage == kOwlStage) {
    return state.is_relaxed
               ? tr("Here come the owls")
               : tr_count("+{} move, and here come the owls", "+{} moves, and here come the owls", kMovesPerStage);
  }
  const int world_index = get_stage_world_index(model.stage);
  const bool is_new_world = model.world_transition.is_running();
  if (state.is_relaxed) {
    return is_new_world ? get_world_name(world_index) : LocalisedText{};
  }
  const LocalisedText moves = tr_count("+{} move", "+{} moves", kMovesPerStage);
  return is_new_world ? LocalisedText::from_format("{} · {}", {get_world_name(world_index), moves}) : moves;
}

BannerContent make_notification_content(NotificationKind kind, const GameState& state, const HudModel& model) {
  switch (kind) {
    case NotificationKind::stage_cleared:
      return {tr("Stage {}", model.stage), get_stage_detail(state, model), ui::kTeal};
    // A ribbon would hide the board while the clock is running.
    case NotificationKind::fever_started: return {tr("Fever!")};
    case NotificationKind::finale_started: {
      const LocalisedText title = state.mode == Mode::blitz ? tr("Time’s up!") : tr("Last hurrah!");
      return {state.mode == Mode::levels ? tr("Zoo party!") : title, {}, ui::kCoral};
    }
    case NotificationKind::extra_turn_earned:
      return {tr("Extra turn!"), {}, kPlayerColours.at(model.versus.current_player_index)};
    case NotificationKind::turn_passed:
      // A rival's turn is evident from its pointer.
      return {model.versus.rival_skill ? LocalisedText{}
                                       : get_player_name(model.versus, model.versus.current_player_index)};
    default: return {};
  }
}

LocalisedText get_cascade_title(int step_number) {
  switch (step_number) {
    case 4: return tr("Lively!");
    case 6: return tr("Wild!");
    case 8: return tr("Stampede!");
    default: return {};
  }
}

BannerContent make_content(const Event& event, const GameState& state, const HudModel& model) {
  if (const auto* notification = std::get_if<Notification>(&event)) {
    return make_notification_content(notification->kind, state, model);
  }
  if (const auto* step = std::get_if<CascadeStepStarted>(&event)) {
    return {get_cascade_title(step->step_number)};
  }
  if (const auto* used = std::get_if<BoosterUsed>(&event); used != nullptr && used->booster == Booster::extra_moves) {
    return {tr_count("+{} move", "+{} moves", kExtraMoveCount), {}, ui::kTeal};
  }
  if (std::holds_alternative<BoardShuffled>(event) && !state.is_over) {
    return {tr("No swaps left"), tr("A free shuffle"), ui::kTeal};
  }
  return {};
}

void draw_ribbon(render::Canvas& canvas, Rect rect, Colour colour) {
  canvas.fill_rounded_rect(rect.translate_by({0, 7}), 22, ui::kNavy.scale_alpha(0.45F));
  canvas.fill_rounded_rect(rect, 22, colour);
  canvas.stroke_rounded_rect(rect.inset(6), 17, 3, kHighlightColour);
}

}  // namespace

void Banner::apply_event(const Event& event, const GameState& state, const HudModel& model) {
  if (const auto* used = std::get_if<BoosterUsed>(&event)) {
    is_shuffle_requested_ = used->booster == Booster::shuffle;
  }
  if (!std::holds_alternative<BoardShuffled>(event) || !std::exchange(is_shuffle_requested_, false)) {
    show_content(make_content(event, state, model));
  }
}

void Banner::show_content(BannerContent content) {
  const bool is_showing_ribbon = lifetime_.is_running() && content_.ribbon_colour;
  if (!content.title.empty() && (content.ribbon_colour || !is_showing_ribbon)) {
    content_ = std::move(content);
    lifetime_ = Tween{kBannerDuration};
  }
}

void Banner::draw(render::Canvas& canvas, const BoardLayout& layout, bool has_reduced_motion) const {
  if (!lifetime_.is_running()) {
    return;
  }
  const float progress = lifetime_.get_progress();
  const auto opacity_scope = canvas.push_opacity(std::min({1.0F, 12 * progress, 7 * (1 - progress)}));
  const float zoom = has_reduced_motion ? 1 : ease::out_back(std::min(1.0F, 0.3F + 4 * progress));
  const bool has_detail = !content_.detail.empty();
  constexpr float kWidth = 460;
  const render::TextStyle detail_style{.size = 26, .colour = kWhite, .weight = render::FontWeight::heavy, .zoom = zoom};
  const float text_width = kWidth - 52 - (content_.icon_name.empty() ? 0.0F : 106.0F);
  const float detail_height =
      has_detail ? canvas.measure_text_height(content_.detail, text_width, detail_style) + 8 : 0;
  Rect rect = Rect::from_centre(layout.bounds.get_point_at(0.5F, 0.44F), kWidth,
                                has_detail ? 28 + 66 * canvas.get_text_scale() + detail_height : 104);
  // The board can be narrower than the banner, and at the edge of the window.
  rect.x = std::max(rect.x, 4.0F);
  if (content_.ribbon_colour) {
    draw_ribbon(canvas, Rect::from_centre(rect.get_centre(), rect.width * zoom, rect.height), *content_.ribbon_colour);
  } else {
    canvas.draw_svg("match3/glow", rect.fit_aspect(1),
                    {.opacity = 0.8F, .scale = {4.4F * zoom, 1.3F}, .tint = ui::kNavy});
  }
  Rect text_area = rect.inset(26, 14);
  if (!content_.icon_name.empty()) {
    canvas.draw_svg(content_.icon_name, text_area.cut_left(96, 10), {.scale = {zoom, zoom}});
  }
  if (has_detail) {
    draw_overlay_text(canvas, content_.detail, text_area.cut_bottom(detail_height), detail_style);
  }
  draw_overlay_text(
      canvas, content_.title, text_area,
      {.size = 58 * canvas.get_text_scale(), .colour = kHighlightColour, .zoom = zoom, .is_artwork = true});
}

}  // namespace brolly::match3

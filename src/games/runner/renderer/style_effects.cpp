#include "games/runner/renderer/style_effects.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "games/runner/renderer/smoothing.hpp"
#include "ui/theme.hpp"
#include "ui/widgets.hpp"

namespace brolly::runner {
namespace {

constexpr Duration kTrickLabelDuration = 1100ms;
constexpr std::size_t kMaxTrickLabelCount = 2;
constexpr std::size_t kMaxTrailPointCount = 16;
constexpr Length kTrailSpacing = cm(35);
/// The ribbon gains a stripe with each multiplier level.
constexpr std::array<Colour, kMaxStyleMultiplier - 1> kRibbonColours{
    rgb(0xff5fa8), rgb(0xffd050), rgb(0x4fe0d0), rgb(0xffffff), rgb(0xa880ff), rgb(0xff9040), rgb(0x6ab8ff)};

}  // namespace

void StyleEffects::record_position(const GameState& state) {
  if (trail_.empty() || state.x - trail_.front().x >= kTrailSpacing) {
    trail_.emplace_front(state.x, state.player.y);
    trail_.resize(std::min(trail_.size(), kMaxTrailPointCount));
  }
}

void StyleEffects::apply_event(const Event& event) {
  if (event.kind == EventKind::trick_scored) {
    labels_.emplace_front(event.trick, event.style_points, Tween{kTrickLabelDuration});
    labels_.resize(std::min(labels_.size(), kMaxTrickLabelCount));
  }
}

void StyleEffects::advance(Duration elapsed, const GameState& state) {
  damp_value(displayed_multiplier_, state.is_over() ? 1 : static_cast<float>(state.style.get_multiplier()), 8, elapsed);
  for (TrickLabel& label : labels_) {
    label.timer.advance(elapsed);
  }
  std::erase_if(labels_, [](const TrickLabel& label) { return !label.timer.is_running(); });
}

void StyleEffects::draw_ribbon(const SceneContext& scene, Point foot) const {
  const Camera& camera = scene.camera;
  const float stripe_width = camera.project_length(0.11F);
  const float stripe_count = displayed_multiplier_ - 1;
  const float length = std::min(2.6F + 0.5F * stripe_count, 5.4F) * camera.get_x_scale();
  for (std::size_t stripe = 0; stripe < kRibbonColours.size() && !scene.has_reduced_motion; ++stripe) {
    const float visibility = std::clamp(stripe_count - static_cast<float>(stripe), 0.0F, 1.0F);
    const Point offset{-0.2F * camera.scale,
                       -1.15F * camera.scale + (static_cast<float>(stripe) - (stripe_count - 1) / 2) * stripe_width};
    Point from = foot;
    for (auto point = trail_.begin(); point != trail_.end() && visibility > 0.02F; ++point) {
      const Point to = camera.project_point(point->x, point->y);
      const float opacity = std::min(1.6F * (1 - (foot.x - to.x) / length), 1.0F) * visibility;
      if (opacity > 0 && to.x < from.x) {
        scene.canvas.draw_line(from + offset, to + offset, stripe_width,
                               kRibbonColours.at(stripe).scale_alpha(opacity));
        from = to;
      }
    }
  }
}

/// The labels are on the wall below the player, where they hide neither the HUD nor a hazard.
void StyleEffects::draw_labels(const SceneContext& scene, Point foot, bool has_points) const {
  constexpr float kRowHeight = 30;
  constexpr float kLabelMargin = 8;
  const Rect viewport = scene.camera.viewport;
  const ui::TextStyle style{
      .size = 17, .colour = kWhite, .weight = ui::FontWeight::heavy, .align = ui::TextAlign::centre};
  float y = std::max(foot.y, scene.camera.anchor.y);
  for (const TrickLabel& label : labels_) {
    const float entry_progress =
        scene.has_reduced_motion ? 1 : ease::out_back(compute_progress(label.timer.get_elapsed(), 0ms, 180ms));
    const LocalisedText title = get_trick_title(label.trick);
    const LocalisedText text = has_points ? LocalisedText::from_format("{} +{}", {title, label.style_points}) : title;
    const float width = scene.canvas.measure_text_width(text, style) + 2 * kRowHeight;
    y += entry_progress * (kRowHeight + 3);
    const Rect row{std::max(foot.x - 0.6F * width, viewport.x),
                   std::min(y, viewport.get_bottom() - kRowHeight - kLabelMargin), width, kRowHeight};
    const auto opacity = scene.canvas.push_opacity(compute_progress(label.timer.get_remaining(), 0ms, 250ms));
    ui::draw_pill_label(scene.canvas, row, text, style, kStyleColour);
  }
}

}  // namespace brolly::runner

#pragma once

#include <functional>

#include "core/progress_store.hpp"
#include "games/match3/renderer/zoo_animation.hpp"
#include "games/match3/renderer/zoo_catalogue.hpp"
#include "ui/draw_context.hpp"

// The artwork that the zoo's two screens share. A `scene_rect` has the aspect ratio of kZooSceneSize.
namespace brolly::match3 {

inline constexpr float kZooSceneAspect = kZooSceneSize.width / kZooSceneSize.height;

/// Converts `bounds` from scene coordinates to canvas coordinates.
[[nodiscard]] Rect map_from_scene(Rect scene_rect, Rect bounds);

/// Fills the canvas with the sky of `world_index` above `horizon_y`, and the lake below it.
void draw_zoo_backdrop(ui::DrawContext& context, int world_index, float horizon_y);
/// In the dark theme, dims all that is drawn so far.
void dim_zoo_at_night(ui::DrawContext& context);

/// Draws the island of `world_index` and the steps that are built.
void draw_enclosure(ui::DrawContext& context, Rect scene_rect, const ProgressStore& progress, int world_index,
                    const ZooAnimation& animation = {});
/// Draws the next step of each category as a silhouette.
void draw_next_step_silhouettes(ui::Canvas& canvas, Rect scene_rect, const ProgressStore& progress, int world_index);

/// Draws the title, the star balance and the Back button. Returns the area below them.
Rect begin_zoo_page(ui::DrawContext& context, const LocalisedText& title, int star_balance,
                    const std::function<void()>& on_back);

}  // namespace brolly::match3

#include "games/runner/renderer/scene_context.hpp"

namespace brolly::runner {
namespace {

/// The height is rounded up, so that the image always spans the whole width.
Size get_raster_size(const Camera& camera, const Sprite& sprite) {
  const float width = camera.project_length(sprite.size.width);
  return {width,
          std::ceil(width * sprite.size.height / sprite.size.width / camera.pixel_size - 0.01F) * camera.pixel_size};
}

/// Returns the start of the first cell that ends after `min_position`, in a row of cells that starts at `start`.
float get_first_visible_start(float start, float pitch, float min_position) {
  return start + std::max(0.0F, std::floor((min_position - start) / pitch)) * pitch;
}

}  // namespace

void SceneContext::draw_sprite(const Sprite& sprite, Point position, const render::DrawParams& params) const {
  const Size size = get_raster_size(camera, sprite);
  canvas.draw_svg(sprite.svg_name,
                  {position.x - canvas.snap_to_pixel(size.width * params.pivot.x),
                   position.y - canvas.snap_to_pixel(size.height * params.pivot.y), size.width, size.height},
                  params);
}

void SceneContext::draw_hazard_sprite(const Sprite& sprite, Rect box) const {
  draw_sprite(sprite, box.get_point_at(0.5F, 1), {.scale = {camera.x_compression, 1}, .pivot = {0.5F, 1}});
}

void SceneContext::draw_tiles(const Sprite& sprite, Rect area, const render::DrawParams& params) const {
  const auto clip = canvas.push_clip(area);
  const Size size = get_raster_size(camera, sprite);
  const Rect viewport = camera.viewport;
  // The last pixel row of a raster can be partly empty, so rows overlap by one pixel. A last sliver is left out.
  const float row_pitch = std::max(size.height - camera.pixel_size, camera.pixel_size);
  const float bottom = std::min(area.get_bottom() - 2.5F * camera.pixel_size, viewport.get_bottom());
  const float right = std::min(area.get_right(), viewport.get_right());
  for (Point origin{0, get_first_visible_start(area.y, row_pitch, viewport.y)}; origin.y < bottom;
       origin.y += row_pitch) {
    for (origin.x = get_first_visible_start(area.x, size.width, viewport.x); origin.x < right; origin.x += size.width) {
      canvas.draw_svg(sprite.svg_name, {origin.x, origin.y, size.width, size.height}, params);
    }
  }
}

void SceneContext::draw_long_line(Point from, Point to, float thickness, Colour colour) const {
  const int piece_count = 1 + static_cast<int>((to - from).get_length() / (3 * camera.scale));
  const Point step = (to - from) * (1 / static_cast<float>(piece_count));
  const auto get_joint = [&](int index) {
    const Point offset = step * static_cast<float>(index);
    return from + Point{canvas.snap_to_pixel(offset.x), canvas.snap_to_pixel(offset.y)};
  };
  for (int piece = 0; piece < piece_count; ++piece) {
    canvas.draw_line(get_joint(piece), get_joint(piece + 1), camera.project_length(thickness), colour);
  }
}

void SceneContext::prefetch_sprite(const Sprite& sprite, const render::DrawParams& params) const {
  canvas.prefetch_svg(sprite.svg_name, get_raster_size(camera, sprite), params);
}

}  // namespace brolly::runner

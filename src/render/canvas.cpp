#include "render/canvas.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "render/rasteriser.hpp"
#include "render/text_layout_engine.hpp"
#include "render/texture_cache.hpp"

namespace brolly::render {
namespace {

/// A tiling window manager can ignore the minimum window size. Layout then uses this size, in pixels, and the frame is
/// cropped, so that no screen has to handle zero-sized cells.
constexpr int kMinLayoutSize = 240;

float clamp_layout_size(int length) { return static_cast<float>(std::max(length, kMinLayoutSize)); }

/// Returns the bounding box of a transformed image.
PixelRect compute_bounds(const ImageTransform& transform) {
  const float radians = transform.degrees * std::numbers::pi_v<float> / 180;
  const float sine = std::sin(radians);
  const float cosine = std::cos(radians);
  const Point centre_offset = transform.area.get_centre() - transform.pivot;
  const Rect bounds =
      Rect::from_centre(transform.pivot + Point{centre_offset.x * cosine - centre_offset.y * sine,
                                                centre_offset.x * sine + centre_offset.y * cosine},
                        std::abs(transform.area.width * cosine) + std::abs(transform.area.height * sine),
                        std::abs(transform.area.width * sine) + std::abs(transform.area.height * cosine));
  return {static_cast<int>(std::floor(bounds.x)), static_cast<int>(std::floor(bounds.y)),
          static_cast<int>(bounds.width) + 2, static_cast<int>(bounds.height) + 2};
}

Image::PixelFormat get_pixel_format(const DrawParams& params) {
  return params.tint ? Image::PixelFormat::alpha_mask : Image::PixelFormat::argb;
}

int clamp_radius(PixelRect rect, int radius) {
  return std::clamp(std::min(rect.width, rect.height) / 2, 0, std::max(0, radius));
}

}  // namespace

Canvas::Canvas(PixelSize size, TextureCache& textures, TextLayoutEngine& text_layout)
    : size_(size),
      scale_(get_pixels_per_unit(size)),
      textures_(textures),
      text_layout_(text_layout),
      state_stack_{DrawState{.clip = {0, 0, size.width, size.height}}} {
  constexpr std::size_t kTypicalCommandCount = 512;
  draw_list_.reserve(kTypicalCommandCount);
  textures_.begin_frame(size);
}

float Canvas::get_pixels_per_unit(PixelSize size) {
  const float length = clamp_layout_size(std::min(size.width, size.height));
  return length / std::clamp(length, 600.0F, 720.0F);
}

Rect Canvas::get_bounds() const {
  return {0, 0, clamp_layout_size(size_.width) / scale_, clamp_layout_size(size_.height) / scale_};
}

const DrawList& Canvas::get_draw_list() const {
  textures_.finish_frame();
  return draw_list_;
}

int Canvas::round_to_pixels(float units) const { return static_cast<int>(std::floor(units * scale_ + 0.5F)); }

float Canvas::snap_to_pixel(float units) const { return static_cast<float>(round_to_pixels(units)) / scale_; }

PixelRect Canvas::to_pixels(Rect area) const {
  area = area.translate_by(state_stack_.back().offset);
  const int left = round_to_pixels(area.x);
  const int top = round_to_pixels(area.y);
  return {left, top, round_to_pixels(area.get_right()) - left, round_to_pixels(area.get_bottom()) - top};
}

Canvas::Scope Canvas::push_clip(Rect area) {
  return {*this, [&] { state_stack_.back().clip = state_stack_.back().clip.intersect(to_pixels(area)); }};
}

Canvas::Scope Canvas::push_opacity(float opacity) {
  return {*this, [&] { state_stack_.back().opacity *= opacity; }};
}

Canvas::Scope Canvas::push_offset(Point offset) {
  return {*this, [&] { state_stack_.back().offset = state_stack_.back().offset + offset; }};
}

void Canvas::add_command(DrawCommand command) {
  const DrawState& state = state_stack_.back();
  command.bounds = command.bounds.intersect(state.clip);
  command.colour = command.colour.scale_alpha(state.opacity);
  if (command.bottom_colour) {
    command.bottom_colour = command.bottom_colour->scale_alpha(state.opacity);
  }
  if (!command.bounds.empty() && (command.colour.alpha > 0 || command.bottom_colour)) {
    draw_list_.push_back(std::move(command));
  }
}

void Canvas::fill_pixels(PixelRect rect, Colour colour) { add_command({.bounds = rect, .colour = colour}); }

void Canvas::fill_rect(Rect area, Colour colour) { fill_pixels(to_pixels(area), colour); }

void Canvas::fill_gradient(Rect area, Colour top, Colour bottom) {
  const PixelRect rect = to_pixels(area);
  add_command({.bounds = rect, .colour = top, .bottom_colour = bottom, .unclipped_bounds = rect});
}

void Canvas::add_corners(PixelRect rect, const ImagePtr& disc, Colour colour) {
  const int radius = disc->size.width / 2;
  for (const int column : {0, 1}) {
    for (const int row : {0, 1}) {
      const PixelRect quadrant{rect.x + column * (rect.width - radius), rect.y + row * (rect.height - radius), radius,
                               radius};
      const PixelRect disc_bounds{quadrant.x - column * radius, quadrant.y - row * radius, 2 * radius, 2 * radius};
      add_command({.bounds = quadrant, .colour = colour, .image = disc, .unclipped_bounds = disc_bounds});
    }
  }
}

void Canvas::fill_rounded_rect(Rect area, float radius, Colour colour) {
  const PixelRect rect = to_pixels(area);
  const int pixel_radius = clamp_radius(rect, round_to_pixels(radius));
  add_corners(rect,
              textures_.find_or_create({TextureCache::TextureKind::disc, {2 * pixel_radius}},
                                       [=] { return rasterise_disc(2 * pixel_radius); }),
              colour);
  fill_pixels({rect.x + pixel_radius, rect.y, rect.width - 2 * pixel_radius, pixel_radius}, colour);
  fill_pixels({rect.x, rect.y + pixel_radius, rect.width, rect.height - 2 * pixel_radius}, colour);
  fill_pixels({rect.x + pixel_radius, rect.get_bottom() - pixel_radius, rect.width - 2 * pixel_radius, pixel_radius},
              colour);
}

void Canvas::stroke_rounded_rect(Rect area, float radius, float thickness, Colour colour) {
  const PixelRect rect = to_pixels(area);
  const int pixel_thickness = std::max(1, round_to_pixels(thickness));
  const int pixel_radius = clamp_radius(rect, std::max(pixel_thickness, round_to_pixels(radius)));
  add_corners(rect,
              textures_.find_or_create({TextureCache::TextureKind::disc, {2 * pixel_radius, pixel_thickness}},
                                       [=] { return rasterise_disc(2 * pixel_radius, pixel_thickness); }),
              colour);
  for (const int edge_index : {0, 1}) {
    fill_pixels({rect.x + pixel_radius, rect.y + edge_index * (rect.height - pixel_thickness),
                 rect.width - 2 * pixel_radius, pixel_thickness},
                colour);
    fill_pixels({rect.x + edge_index * (rect.width - pixel_thickness), rect.y + pixel_radius, pixel_thickness,
                 rect.height - 2 * pixel_radius},
                colour);
  }
}

void Canvas::mask_corners(Rect area, float radius, Colour colour) {
  const PixelRect rect = to_pixels(area);
  const int diameter = 2 * clamp_radius(rect, round_to_pixels(radius));
  add_corners(rect,
              textures_.find_or_create({TextureCache::TextureKind::disc_complement, {diameter}},
                                       [=] { return rasterise_disc_complement(diameter); }),
              colour);
}

void Canvas::fill_circle(Point centre, float radius, Colour colour) {
  const int diameter = std::max(0, round_to_pixels(2 * radius));
  const float length = static_cast<float>(diameter) / scale_;
  const PixelRect top_left = to_pixels(Rect::from_centre(centre, length, length));
  const PixelRect rect{top_left.x, top_left.y, diameter, diameter};
  if (!rect.intersect(state_stack_.back().clip).empty()) {
    ImagePtr disc = textures_.find_or_create({TextureCache::TextureKind::disc, {diameter}},
                                             [=] { return rasterise_disc(diameter); });
    add_command({.bounds = rect, .colour = colour, .image = std::move(disc), .unclipped_bounds = rect});
  }
}

void Canvas::draw_line(Point from, Point to, float thickness, Colour colour) {
  const PixelRect top_left = to_pixels({std::min(from.x, to.x), std::min(from.y, to.y), 0, 0});
  const PixelSize extent{round_to_pixels(std::abs(to.x - from.x)), round_to_pixels(std::abs(to.y - from.y))};
  const bool is_rising = (to.x - from.x) * (to.y - from.y) < 0;
  const int pixel_thickness = std::max(1, round_to_pixels(thickness));
  const PixelRect rect{top_left.x - pixel_thickness, top_left.y - pixel_thickness, extent.width + 2 * pixel_thickness,
                       extent.height + 2 * pixel_thickness};
  if (!rect.intersect(state_stack_.back().clip).empty()) {
    ImagePtr image = textures_.find_or_create(
        {TextureCache::TextureKind::line, {extent.width, extent.height, is_rising ? 1 : 0, pixel_thickness}},
        [&] { return rasterise_line(extent, is_rising, pixel_thickness); });
    add_command({.bounds = rect, .colour = colour, .image = std::move(image), .unclipped_bounds = rect});
  }
}

void Canvas::draw_svg(std::string_view name, Rect rect, const DrawParams& params) {
  // The raster size must not depend on the position, or a moving image would be rasterised in every frame.
  const PixelSize max_size{round_to_pixels(rect.width), round_to_pixels(rect.height)};
  if (max_size.width <= 0 || max_size.height <= 0 || text_layout_.is_layout_only()) {
    return;
  }
  const auto [image, size] = textures_.get_svg(name, max_size, get_pixel_format(params));
  const PixelRect top_left = to_pixels(rect);
  add_image(image,
            {top_left.x + (max_size.width - size.width) / 2, top_left.y + (max_size.height - size.height) / 2,
             size.width, size.height},
            params);
}

void Canvas::prefetch_svg(std::string_view name, Size size, const DrawParams& params) {
  if (const PixelSize max_size{round_to_pixels(size.width), round_to_pixels(size.height)};
      max_size.width > 0 && max_size.height > 0 && !text_layout_.is_layout_only()) {
    textures_.prefetch_svg(name, max_size, get_pixel_format(params));
  }
}

void Canvas::add_image(const ImagePtr& image, PixelRect rect, const DrawParams& params) {
  DrawCommand command{.bounds = rect,
                      .colour = params.tint.value_or(kWhite).scale_alpha(params.opacity),
                      .image = image,
                      .unclipped_bounds = rect};
  const bool is_preview = image->size != PixelSize{rect.width, rect.height};
  if (params.scale != Point{1, 1} || params.degrees != 0 || is_preview) {
    const Rect area{static_cast<float>(rect.x), static_cast<float>(rect.y), static_cast<float>(rect.width),
                    static_cast<float>(rect.height)};
    const Point pivot = area.get_point_at(params.pivot.x, params.pivot.y);
    const Rect scaled{pivot.x + (area.x - pivot.x) * params.scale.x, pivot.y + (area.y - pivot.y) * params.scale.y,
                      area.width * params.scale.x, area.height * params.scale.y};
    if (std::abs(scaled.width) < 1 || std::abs(scaled.height) < 1) {
      return;
    }
    command.transform = ImageTransform{scaled, pivot, params.degrees, is_preview};
    command.bounds = compute_bounds(*command.transform);
  }
  add_command(std::move(command));
}

}  // namespace brolly::render

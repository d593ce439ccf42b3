#include "render/software_compositor.hpp"

#include <pixman.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <numbers>
#include <vector>

#include "render/image.hpp"
#include "render/parallel_for.hpp"
#include "render/sdl_handles.hpp"

namespace brolly::render {
namespace {

using PixmanImagePtr = UniqueHandle<pixman_image_t, pixman_image_unref>;

pixman_color_t premultiply(Colour colour) {
  const auto scale_channel = [&](int value) { return static_cast<std::uint16_t>(value * colour.alpha * 257 / 255); };
  return {scale_channel(colour.red), scale_channel(colour.green), scale_channel(colour.blue), scale_channel(255)};
}

PixmanImagePtr make_solid_image(Colour colour) {
  const pixman_color_t value = premultiply(colour);
  return PixmanImagePtr{pixman_image_create_solid_fill(&value)};
}

void fill_rect(pixman_image_t* target, PixelRect rect, Colour colour) {
  if (colour.alpha == 255) {
    // This skips the set-up of a general fill, which takes longer than a small one does.
    pixman_fill(pixman_image_get_data(target), pixman_image_get_stride(target) / 4, 32, rect.x, rect.y, rect.width,
                rect.height, 0xffU << 24U | unsigned{colour.red} << 16U | unsigned{colour.green} << 8U | colour.blue);
    return;
  }
  const pixman_color_t value = premultiply(colour);
  const pixman_box32_t area{rect.x, rect.y, rect.get_right(), rect.get_bottom()};
  pixman_image_fill_boxes(PIXMAN_OP_OVER, target, &value, 1, &area);
}

/// Fills bands of equal colour, which is many times faster than pixman's general gradient.
void fill_gradient(pixman_image_t* target, PixelRect rect, const DrawCommand& command) {
  const auto get_row_colour = [&](int y) {
    return mix(
        command.colour, *command.bottom_colour,
        static_cast<float>(y - command.unclipped_bounds.y) / static_cast<float>(command.unclipped_bounds.height));
  };
  for (int top = rect.y, end = top; top < rect.get_bottom(); top = end) {
    const Colour colour = get_row_colour(top);
    while (end < rect.get_bottom() && get_row_colour(end) == colour) {
      ++end;
    }
    fill_rect(target, {rect.x, top, rect.width, end - top}, colour);
  }
}

/// Returns the transform from coordinates relative to `command.bounds` to image coordinates.
pixman_transform_t compute_inverse_transform(const DrawCommand& command) {
  const ImageTransform& transform = *command.transform;
  const double radians = transform.degrees * std::numbers::pi / 180;
  pixman_f_transform_t matrix{};
  pixman_f_transform_init_translate(&matrix, command.bounds.x - double{transform.pivot.x},
                                    command.bounds.y - double{transform.pivot.y});
  pixman_f_transform_rotate(&matrix, nullptr, std::cos(radians), -std::sin(radians));
  pixman_f_transform_translate(&matrix, nullptr, transform.pivot.x - transform.area.x,
                               transform.pivot.y - transform.area.y);
  pixman_f_transform_scale(&matrix, nullptr, command.image->size.width / double{transform.area.width},
                           command.image->size.height / double{transform.area.height});
  pixman_transform_t fixed_point_matrix{};
  pixman_transform_from_pixman_f_transform(&fixed_point_matrix, &matrix);
  return fixed_point_matrix;
}

/// Returns an ARGB image of `command.colour` with the coverage of `mask`. Only the rows that `rect` samples are valid.
PixmanImagePtr make_tinted_image(pixman_image_t* mask, const DrawCommand& command, PixelRect rect) {
  const PixelSize size = command.image->size;
  const Rect area = command.transform->area;
  const auto get_source_row = [&](int y, int margin) {
    const float row = (static_cast<float>(y) - area.y) / area.height * static_cast<float>(size.height);
    return std::clamp(static_cast<int>(row) + margin, 0, size.height);
  };
  const int top = get_source_row(rect.y, -2);
  PixmanImagePtr image{pixman_image_create_bits_no_clear(PIXMAN_a8r8g8b8, size.width, size.height, nullptr, 0)};
  pixman_image_composite32(PIXMAN_OP_SRC, make_solid_image(command.colour).get(), mask, image.get(), 0, 0, 0, top, 0,
                           top, size.width, get_source_row(rect.get_bottom(), 3) - top);
  return image;
}

void composite_image(pixman_image_t* target, PixelRect rect, const DrawCommand& command) {
  const Image& image = *command.image;
  if (!command.transform) {
    rect = rect.intersect({rect.x, command.unclipped_bounds.y + image.top_margin, rect.width,
                           image.size.height - image.top_margin - image.bottom_margin});
  }
  if (rect.empty()) {
    return;
  }
  const bool is_alpha_mask = image.format == Image::PixelFormat::alpha_mask;
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): pixman only reads a source
  auto* bits = const_cast<std::uint32_t*>(image.pixel_data.data());
  PixmanImagePtr source{pixman_image_create_bits(is_alpha_mask ? PIXMAN_a8 : PIXMAN_a8r8g8b8, image.size.width,
                                                 image.size.height, bits, image.get_row_bytes())};
  // pixman scales ARGB with SIMD, and a mask several times more slowly, so an upright mask is tinted first.
  const bool is_tinted_first = is_alpha_mask && command.transform && command.transform->degrees == 0 &&
                               command.transform->area.width > 0 && command.transform->area.height > 0;
  if (is_tinted_first) {
    source = make_tinted_image(source.get(), command, rect);
  }
  if (command.transform) {
    const pixman_transform_t transform = compute_inverse_transform(command);
    pixman_image_set_transform(source.get(), &transform);
    pixman_image_set_filter(source.get(),
                            command.transform->is_preview ? PIXMAN_FILTER_NEAREST : PIXMAN_FILTER_BILINEAR, nullptr, 0);
  }
  const PixelRect origin = command.transform ? command.bounds : command.unclipped_bounds;
  const int x = rect.x - origin.x;
  const int y = rect.y - origin.y;
  const bool needs_colour = !is_tinted_first && (is_alpha_mask || command.colour.alpha < 255);
  const PixmanImagePtr colour = needs_colour ? make_solid_image(command.colour) : nullptr;
  const bool is_source_a_mask = is_alpha_mask && !is_tinted_first;
  pixman_image_composite32(PIXMAN_OP_OVER, (is_source_a_mask ? colour : source).get(),
                           (is_source_a_mask ? source : colour).get(), target, x, y, x, y, rect.x, rect.y, rect.width,
                           rect.height);
}

using CommandSpan = std::span<const DrawCommand* const>;

/// Whether `command` is opaque over enough of `band` to be worth a split.
bool is_occluding(const DrawCommand& command, PixelRect band) {
  constexpr int kMinWidth = 160;
  const PixelRect overlap = command.bounds.intersect(band);
  return !command.image && command.colour.alpha == 255 && command.bottom_colour.value_or(kBlack).alpha == 255 &&
         2 * overlap.height > band.height && overlap.width >= std::min(kMinWidth, band.width);
}

void composite_commands(pixman_image_t* target, CommandSpan commands, PixelRect band) {
  for (const DrawCommand* command : commands) {
    const PixelRect clipped_bounds = command->bounds.intersect(band);
    if (clipped_bounds.empty()) {
      continue;
    }
    if (command->image) {
      composite_image(target, clipped_bounds, *command);
    } else if (command->bottom_colour) {
      fill_gradient(target, clipped_bounds, *command);
    } else {
      fill_rect(target, clipped_bounds, command->colour);
    }
  }
}

/// Composites what is below the topmost occluding command only around it.
// NOLINTNEXTLINE(misc-no-recursion): each level removes kMinWidth columns or half of the rows
void composite_band(pixman_image_t* target, CommandSpan commands, PixelRect band) {
  if (band.empty()) {
    return;
  }
  const auto top_commands =
      std::ranges::find_last_if(commands, [&](const DrawCommand* command) { return is_occluding(*command, band); });
  if (top_commands.empty()) {
    composite_commands(target, commands, band);
    return;
  }
  const PixelRect hidden = top_commands.front()->bounds.intersect(band);
  for (const PixelRect visible : {
           PixelRect{band.x, band.y, hidden.x - band.x, band.height},
           PixelRect{hidden.get_right(), band.y, band.get_right() - hidden.get_right(), band.height},
           PixelRect{hidden.x, band.y, hidden.width, hidden.y - band.y},
           PixelRect{hidden.x, hidden.get_bottom(), hidden.width, band.get_bottom() - hidden.get_bottom()},
       }) {
    composite_band(target, commands.first(commands.size() - top_commands.size()), visible);
  }
  composite_commands(target, top_commands, band);
}

/// The rows of a narrow band are too short for the CPU's own prefetcher, so a fill would wait for each cache line.
void prefetch_band(Bitmap target, PixelRect band) {
  constexpr int kPixelsPerCacheLine = 16;
  for (int y = band.y; y < band.get_bottom(); ++y) {
    const std::uint32_t* row = target.pixels + y * (target.row_bytes / 4);
    for (int x = band.x; x < band.get_right(); x += kPixelsPerCacheLine) {
      __builtin_prefetch(row + x, 1);
    }
  }
}

std::vector<const DrawCommand*> find_overlapping_commands(const DrawList& draw_list, PixelRect band) {
  std::vector<const DrawCommand*> commands;
  commands.reserve(draw_list.size());
  for (const DrawCommand& command : draw_list) {
    if (!command.bounds.intersect(band).empty()) {
      commands.push_back(&command);
    }
  }
  return commands;
}

}  // namespace

void composite_draw_list(const DrawList& draw_list, std::span<const PixelRect> regions, Bitmap target) {
  // A band of this many pixels stays in the CPU cache while all of its commands are composited.
  constexpr int kBandPixelCount = 128 << 10;
  // Starting a thread pays only above this area, or where page faults treble the cost of a pixel.
  constexpr int kMinParallelPixelCount = 2 << 20;
  std::vector<PixelRect> bands;
  int pixel_count = 0;
  for (const PixelRect rect : regions) {
    pixel_count += rect.width * rect.height;
    const int band_height = kBandPixelCount / rect.width;
    for (int top = rect.y; top < rect.get_bottom(); top += band_height) {
      bands.push_back(rect.intersect({rect.x, top, rect.width, band_height}));
    }
  }
  const bool is_parallel = target.is_new || pixel_count > kMinParallelPixelCount;
  // The regions are disjoint, so two threads never write the same pixel.
  for_each_index_in_parallel(bands.size(), is_parallel ? 2 : 1, [&](std::size_t index) {
    const PixmanImagePtr target_image{pixman_image_create_bits(PIXMAN_x8r8g8b8, target.size.width, target.size.height,
                                                               target.pixels, target.row_bytes)};
    if (bands[index].width < target.size.width) {
      prefetch_band(target, bands[index]);
    }
    composite_band(target_image.get(), find_overlapping_commands(draw_list, bands[index]), bands[index]);
  });
}

}  // namespace brolly::render

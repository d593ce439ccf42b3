#include "render/dirty_region_tracker.hpp"

#include <algorithm>
#include <bit>
#include <cstddef>
#include <functional>
#include <utility>

#include "core/random.hpp"

namespace brolly::render {
namespace {

std::uint64_t hash_command(const DrawCommand& command) {
  std::uint64_t hash = std::hash<ImagePtr>{}(command.image);
  const auto combine = [&hash](auto... values) {
    ((hash = std::rotl((hash ^ std::bit_cast<std::uint32_t>(values)) * 0x9e3779b97f4a7c15U, 29)), ...);
  };
  combine(command.colour, command.bottom_colour.value_or(command.colour));
  combine(command.bounds.x, command.bounds.y, command.bounds.width, command.bounds.height, command.unclipped_bounds.x,
          command.unclipped_bounds.y, command.unclipped_bounds.height);
  if (const auto& transform = command.transform) {
    combine(transform->area.x, transform->area.y, transform->area.width, transform->area.height, transform->pivot.x,
            transform->pivot.y, transform->degrees);
  }
  return Random{Seed{hash}}.next_uint64();
}

Grid<std::uint64_t> hash_tiles(const DrawList& draw_list, PixelSize size, int tile_size) {
  Grid<std::uint64_t> hashes{(size.height + tile_size - 1) / tile_size, (size.width + tile_size - 1) / tile_size};
  for (const DrawCommand& command : draw_list) {
    const std::uint64_t hash = hash_command(command);
    for (int row = command.bounds.y / tile_size; row * tile_size < command.bounds.get_bottom(); ++row) {
      for (int column = command.bounds.x / tile_size; column * tile_size < command.bounds.get_right(); ++column) {
        hashes[{row, column}] = std::rotl(hashes[{row, column}], 7) * 0x9e3779b97f4a7c15U + hash;
      }
    }
  }
  return hashes;
}

/// Replaces `images` with those of `draw_list`. Most are unchanged, and then cost no change of a reference count.
void retain_images(const DrawList& draw_list, std::vector<ImagePtr>& images) {
  std::size_t image_count = 0;
  for (const DrawCommand& command : draw_list) {
    if (command.image && (image_count == 0 || images[image_count - 1] != command.image)) {
      images.resize(std::max(images.size(), image_count + 1));
      images[image_count++] = command.image;
    }
  }
  images.resize(image_count);
}

/// Merges `run` into the region directly above it if both span the same columns, and otherwise appends it.
void add_run(std::vector<PixelRect>& regions, PixelRect run) {
  const auto above = std::ranges::find_if(regions, [&](PixelRect rect) {
    return rect.x == run.x && rect.width == run.width && rect.get_bottom() == run.y;
  });
  if (above == regions.end()) {
    regions.push_back(run);
  } else {
    above->height += run.height;
  }
}

}  // namespace

std::vector<PixelRect> DirtyRegionTracker::compute_dirty_regions(const DrawList& draw_list, PixelSize size) {
  const PixelRect window{0, 0, size.width, size.height};
  const int tile_size = std::max(20, size.height / 32);
  const Grid<std::uint64_t> previous_hashes = std::exchange(hashes_, hash_tiles(draw_list, size, tile_size));
  retain_images(draw_list, previous_images_);
  if (std::exchange(size_, size) != size) {
    return {window};
  }
  std::vector<PixelRect> regions;
  for (int row = 0; row < previous_hashes.get_row_count(); ++row) {
    for (int column = 0; column < previous_hashes.get_column_count(); ++column) {
      const int first_column = column;
      while (column < previous_hashes.get_column_count() && previous_hashes[{row, column}] != hashes_[{row, column}]) {
        ++column;
      }
      if (column > first_column) {
        add_run(regions,
                PixelRect{first_column * tile_size, row * tile_size, (column - first_column) * tile_size, tile_size}
                    .intersect(window));
      }
    }
  }
  return regions;
}

}  // namespace brolly::render

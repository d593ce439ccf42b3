#pragma once

#include <cstdint>
#include <vector>

#include "core/grid.hpp"
#include "render/draw_list.hpp"

namespace brolly::render {

/// Finds the regions that changed between frames. The window is divided into square tiles, and a tile is dirty if the
/// hash of the draw commands that overlap it has changed.
class DirtyRegionTracker {
 public:
  /// Returns disjoint rectangles that cover all changes since the previous call.
  [[nodiscard]] std::vector<PixelRect> compute_dirty_regions(const DrawList& draw_list, PixelSize size);
  /// Makes the whole of the next frame dirty.
  void invalidate_all() { size_ = {}; }

 private:
  PixelSize size_;
  Grid<std::uint64_t> hashes_;
  /// Keeps the previous frame's images alive, so that an address identifies the same image in both frames.
  std::vector<ImagePtr> previous_images_;
};

}  // namespace brolly::render

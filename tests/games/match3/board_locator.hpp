#pragma once

#include <algorithm>
#include <map>
#include <vector>

#include "core/grid.hpp"
#include "support/headless_driver.hpp"

namespace brolly::match3 {

/// Finds the pixel positions of cells from the tiles in the draw list. The top left cell must have a tile without mud.
class BoardLocator {
 public:
  explicit BoardLocator(test::HeadlessDriver& driver) {
    std::map<const render::Image*, std::vector<render::PixelRect>> squares_by_image;
    for (const render::DrawCommand& command : driver.draw_frame().get_draw_list()) {
      if (command.image && command.bounds.width == command.bounds.height && command.bounds.width > 30) {
        squares_by_image[command.image.get()].push_back(command.bounds);
      }
    }
    // The tile is the most frequent square image.
    first_tile_ = std::ranges::max_element(squares_by_image, {}, [](const auto& entry) {
                    return entry.second.size();
                  })->second.front();
  }

  [[nodiscard]] Point get_cell_centre(Cell cell) const {
    const auto get_centre = [&](int origin, int index) {
      return static_cast<float>(2 * origin + first_tile_.width * (2 * index + 1)) / 2;
    };
    return {get_centre(first_tile_.x, cell.column), get_centre(first_tile_.y, cell.row)};
  }

 private:
  render::PixelRect first_tile_;
};

}  // namespace brolly::match3

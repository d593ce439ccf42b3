#pragma once

#include <cstddef>
#include <iterator>
#include <numeric>
#include <vector>

#include "core/random.hpp"

namespace brolly {

/// Draws each item of a list once, in random order, before any repeats. It stores only indices, so it is a small value
/// that is easy to serialise.
struct ShuffleBag {
  std::vector<int> remaining_indices;

  template <typename Items>
  const auto& draw_item(const Items& items, Random& random) {
    if (remaining_indices.empty()) {
      remaining_indices.resize(std::size(items));
      std::ranges::iota(remaining_indices, 0);
      random.shuffle(remaining_indices);
    }
    const auto index = static_cast<std::size_t>(remaining_indices.back());
    remaining_indices.pop_back();
    return items.at(index);
  }

  bool operator==(const ShuffleBag&) const = default;
};

}  // namespace brolly

#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

namespace brolly::twenty48 {

/// One record of a checkpoint file, which stores these fields in this order.
struct TrainedWeight {
  std::uint32_t index = 0;
  float value = 0;
  /// The sum of the weight's absolute errors, which grows with its number of updates.
  float total_error = 0;
  bool operator==(const TrainedWeight&) const = default;
};

/// The weights that training has updated, by ascending index.
using Checkpoint = std::vector<TrainedWeight>;

/// Replaces the file at `path` atomically. Throws InputError.
void write_checkpoint(const Checkpoint& weights, const std::filesystem::path& path);
/// Throws InputError if the file is unreadable or invalid.
[[nodiscard]] Checkpoint read_checkpoint(const std::filesystem::path& path);

}  // namespace brolly::twenty48

#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <memory_resource>
#include <mutex>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/asset_error.hpp"
#include "games/twenty48/ai/n_tuple_network.hpp"

namespace brolly::twenty48 {

/// `small_board` is for 3x3. On 4x4, `coach` is trained to play as people should, and `bot` for points alone.
enum class NetworkId : std::uint8_t { small_board, coach, bot };

/// Loads each network on first use. Thread-safe.
class NetworkLoader {
 public:
  /// In the order of NetworkId.
  static constexpr std::array kFileNames{"3x3.zst", "coach.zst", "network.zst"};

  explicit NetworkLoader(std::filesystem::path directory,
                         std::pmr::memory_resource* memory = std::pmr::new_delete_resource())
      : directory_(std::move(directory)), memory_(memory) {}

  /// Returns null if loading failed. A failed load is not retried.
  [[nodiscard]] const NTupleNetwork* load_network(NetworkId id);
  /// Describes the last load that failed. Empty if none has.
  [[nodiscard]] std::string get_error_message() const;
  [[nodiscard]] std::vector<AssetError> drain_asset_errors() { return asset_errors_.drain_errors(); }

 private:
  struct Slot {
    std::once_flag load_flag;
    std::optional<NTupleNetwork> network;
  };

  std::filesystem::path directory_;
  std::pmr::memory_resource* memory_;
  std::array<Slot, kFileNames.size()> slots_;
  mutable std::mutex error_mutex_;
  std::string error_message_;
  AssetErrorLog asset_errors_;
};

}  // namespace brolly::twenty48

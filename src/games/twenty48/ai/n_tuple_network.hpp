#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory_resource>
#include <span>
#include <string>
#include <vector>

#include "games/twenty48/ai/n_tuple_features.hpp"

namespace brolly::twenty48 {

/// A trained value function for one board size. Each weight is quantised to a one-byte index into a codebook. The file
/// is one checksummed zstd frame of the codes followed by the codebook.
class NTupleNetwork {
 public:
  static constexpr std::size_t kMaxFileSize = 16'000'000;

  using Codebook = std::array<std::int32_t, 256>;

  /// Throws AssetError if the file is missing or corrupt.
  explicit NTupleNetwork(const std::filesystem::path& path,
                         std::pmr::memory_resource* memory = std::pmr::new_delete_resource());

  /// Returns the contents of a network file.
  [[nodiscard]] static std::string serialise(const Codebook& codebook,
                                             std::span<const std::uint8_t, kWeightCount> codes, int compression_level);

  /// Returns the expected future score.
  template <int kSize>
  [[nodiscard]] float evaluate_afterstate(BasicBitboard<kSize> board) const {
    std::int64_t sum = 0;
    for (const std::uint32_t index : extract_features(board)) {
      sum += codebook_[codes_[index]];
    }
    return static_cast<float>(sum);
  }

 private:
  std::pmr::vector<std::uint8_t> codes_;
  Codebook codebook_{};
};

}  // namespace brolly::twenty48

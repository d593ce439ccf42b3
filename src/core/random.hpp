#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

namespace brolly {

enum class Seed : std::uint64_t {};

/// SplitMix64 with its own range reduction, so that a seed produces the same sequence on every platform.
class Random {
 public:
  constexpr Random() = default;
  constexpr explicit Random(Seed seed) : state_(std::to_underlying(seed)) {}

  constexpr std::uint64_t next_uint64() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15U;
    bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111ebU;
    return bits ^ (bits >> 31U);
  }

  /// Returns an integer in [0, bound). `bound` must be positive. The bias is below bound / 2^32.
  constexpr int next_int(int bound) {
    return static_cast<int>(((next_uint64() >> 32U) * static_cast<unsigned>(bound)) >> 32U);
  }

  /// Returns an integer in [min, max].
  constexpr int next_int_in_range(int min, int max) { return min + next_int(max - min + 1); }

  /// Returns true with probability numerator / denominator.
  constexpr bool next_bool(int numerator, int denominator) { return next_int(denominator) < numerator; }

  /// Returns a float in [min, max). For visual effects only: the rules use integers.
  constexpr float next_float(float min, float max) {
    return min + (max - min) * static_cast<float>(next_uint64() >> 40U) / static_cast<float>(1U << 24U);
  }

  template <typename Items>
  constexpr const auto& pick_element(const Items& items) {
    return items[static_cast<std::size_t>(next_int(static_cast<int>(std::size(items))))];
  }

  template <typename Items>
  constexpr void shuffle(Items& items) {
    for (std::size_t remaining_count = std::size(items); remaining_count > 1; --remaining_count) {
      std::swap(items[remaining_count - 1],
                items[static_cast<std::size_t>(next_int(static_cast<int>(remaining_count)))]);
    }
  }

  /// `Random{get_state()}` continues the same sequence.
  [[nodiscard]] constexpr Seed get_state() const { return Seed{state_}; }

  bool operator==(const Random&) const = default;

 private:
  std::uint64_t state_ = 0;
};

/// Hashes `text` to a seed that is the same on every platform.
constexpr Seed hash_to_seed(std::string_view text) {
  std::uint64_t bits = 0;
  for (const char character : text) {
    bits = Random{Seed{bits + static_cast<unsigned char>(character)}}.next_uint64();
  }
  return Seed{bits};
}

}  // namespace brolly

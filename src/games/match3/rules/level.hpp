#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/level_progress.hpp"
#include "games/match3/rules/goals.hpp"

namespace brolly::match3 {

/// A world is a group of levels with one theme. Players know it as an enclosure.
inline constexpr int kWorldCount = 9;
inline constexpr int kLevelCount = 90;
/// The number of each world's first level, then kLevelCount + 1.
inline constexpr std::array<int, kWorldCount + 1> kFirstLevelNumbers{1, 9, 19, 29, 39, 49, 61, 71, 81, kLevelCount + 1};

[[nodiscard]] inline int get_level_world_index(int level_number) {
  const auto* next_world = std::ranges::upper_bound(kFirstLevelNumbers, std::clamp(level_number, 1, kLevelCount));
  return static_cast<int>(next_world - kFirstLevelNumbers.begin()) - 1;
}

inline constexpr std::size_t kMaxLevelFileBytes = 16384;
inline constexpr std::size_t kMaxLevelNameCharacters = 60;
inline constexpr std::size_t kMaxLevelTipCharacters = 160;
inline constexpr int kMaxLevelMoveLimit = 200;
inline constexpr int kMaxStarScore = 10'000'000;

/// The scores for the second and the third star. Winning gives the first.
using StarScores = std::array<int, kMaxStarCount - 1>;

struct LevelMetadata {
  /// From 1, or 0 for a `--level-file`.
  int number = 0;
  std::string name;
  std::string tip;
  StarScores star_scores{};
  /// The map marks the level as hard.
  bool is_hard = false;

  bool operator==(const LevelMetadata&) const = default;
};

struct Level {
  LevelMetadata metadata;
  /// May contain AnimalKind::any animals.
  Board layout;
  AnimalKinds animal_kinds;
  int move_limit = 0;
  std::vector<Goal> goals;

  bool operator==(const Level&) const = default;
};

/// Parses the format of docs/making-a-level.md. Throws InputError with the line number and the cause.
[[nodiscard]] Level parse_level(std::string_view text);
/// Returns std::nullopt where parse_level throws.
[[nodiscard]] std::optional<Level> try_parse_level(std::string_view text);

[[nodiscard]] std::filesystem::path get_level_path(const std::filesystem::path& assets_directory, int level_number);

/// Loads a built-in level. Throws InputError unless `level_number` is from 1 to kLevelCount, and AssetError if its
/// file is missing or corrupt.
[[nodiscard]] Level load_level(const std::filesystem::path& assets_directory, int level_number);

}  // namespace brolly::match3

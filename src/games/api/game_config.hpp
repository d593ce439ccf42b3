#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "core/date.hpp"
#include "core/json_archive.hpp"
#include "core/random.hpp"
#include "games/api/game_outcome.hpp"

namespace brolly::games {

inline constexpr std::string_view kDailyMode = "daily";
inline constexpr std::size_t kMaxLevelFileBytes = 64 << 10;

/// The parameters of one game instance. After resolve_config, `mode` is valid, and `size` and `level` are set and in
/// range exactly if the mode has them.
struct GameConfig {
  std::string mode;
  std::optional<int> size;
  std::optional<int> level;
  /// The id of a ModeOption. After resolve_config it is empty for the mode's first option.
  std::optional<std::string> option;
  Seed seed{};
  /// `seed` comes from `--seed` or from `date`, so the same game can be started again.
  bool has_fixed_seed = false;
  std::optional<Date> date;
  /// The value of `--board`.
  std::optional<std::string> board;
  /// The contents of `--level-file`, in which case `level` is empty.
  std::optional<std::string> level_text;
  /// The name in `level_text`, for lists of games. GameDefinition::apply_config_defaults sets it.
  std::optional<std::string> level_name;
  /// The rival to race against, as UTF-8 text in the game's own format.
  std::optional<std::string> ghost;
  /// The outcome to beat, from the share code of a finished game.
  std::optional<GameOutcome> challenge;

  [[nodiscard]] bool is_daily() const { return mode == kDailyMode; }
  [[nodiscard]] bool counts_for_records() const { return !board && !level_text; }

  /// Games with the same variant key share one best score: "classic/4", "levels/14", "sprint/1024".
  [[nodiscard]] std::string get_variant_key() const;

  /// Opening a slot resumes its latest game. Each variant, fixed seed, board, level file, ghost, challenge and date
  /// has its own slot.
  [[nodiscard]] std::string get_slot_key() const;

  bool operator==(const GameConfig&) const = default;
};

void visit_fields(JsonArchive archive, GameConfig& config);

}  // namespace brolly::games

#pragma once

#include <expected>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "games/api/game_definition.hpp"

namespace brolly::games {

/// Throws InputError if the game has no mode `mode_id`.
[[nodiscard]] const ModeInfo& get_mode_info(const GameInfo& info, std::string_view mode_id);

[[nodiscard]] Seed get_daily_seed(const GameInfo& info, Date date);

/// Fills in what `config` omits, such as the mode or a daily's seed, and validates the result. Throws InputError,
/// which names the command-line options.
[[nodiscard]] GameConfig resolve_config(GameDefinition& definition, GameConfig config, const ProgressStore& progress,
                                        Date today);

/// Throws InputError if the board, level or ghost of the resolved `config` is invalid.
void validate_instance(GameDefinition& definition, const GameConfig& config);

// These read the JSON text of a saved game. If it is invalid, they return the reason.
[[nodiscard]] std::expected<GameConfig, std::string> deserialise_config(const GameInfo& info,
                                                                        const std::string& config_json);
[[nodiscard]] std::expected<std::unique_ptr<AnyGameInstance>, std::string> deserialise_instance(
    GameDefinition& definition, const GameConfig& config, const std::string& state_json, GameStorage& storage);
[[nodiscard]] std::expected<GamePreview, std::string> deserialise_preview(const GameDefinition& definition,
                                                                          const std::string& state_json);

/// Such as "Classic · 4 × 4" or "Level 14".
[[nodiscard]] LocalisedText describe_config(const GameInfo& info, const GameConfig& config);

/// Returns one config for each variant key, in the order of `info.modes`.
[[nodiscard]] std::vector<GameConfig> list_variants(const GameInfo& info);

}  // namespace brolly::games

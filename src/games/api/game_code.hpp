#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "games/api/game_definition.hpp"

// A share code holds a game's id and a GameConfig, so the same code serves a level, a race, a deal and a
// challenge.
namespace brolly::games {

struct SharedGame {
  GameDefinition* definition = nullptr;
  GameConfig config;
};

/// The code holds the seed only if `config.has_fixed_seed`. Throws InputError if `config` is too large.
[[nodiscard]] std::string encode_game_code(const GameInfo& info, GameConfig config);

/// Reads the first code in `text`. Throws InputError, which names the cause.
[[nodiscard]] SharedGame decode_game_code(std::string_view text,
                                          std::span<const std::unique_ptr<GameDefinition>> definitions);

}  // namespace brolly::games

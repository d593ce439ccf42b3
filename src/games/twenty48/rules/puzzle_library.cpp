#include "games/twenty48/rules/puzzle_library.hpp"

#include <format>

#include "core/assets.hpp"
#include "games/twenty48/rules/puzzle_file.hpp"

namespace brolly::twenty48 {

GameState PuzzleLibrary::load_puzzle(int number) const {
  GameState state = parse_text_asset(assets_directory_ / std::format("twenty48/levels/{:02}.txt", number),
                                     kMaxPuzzleFileBytes, parse_puzzle);
  state.puzzle->number = number;
  return state;
}

std::optional<GameState> PuzzleLibrary::try_load_puzzle(int number) {
  try {
    return load_puzzle(number);
  } catch (const AssetError& error) {
    asset_errors_.add_error(error);
    return std::nullopt;
  }
}

}  // namespace brolly::twenty48

#include "games/match3/rules/level_library.hpp"

namespace brolly::match3 {

Level LevelLibrary::load_level(int level_number) {
  try {
    return match3::load_level(assets_directory_, level_number);
  } catch (const AssetError& error) {
    asset_errors_.add_error(error);
    throw;
  }
}

Level LevelLibrary::load_level_or_placeholder(int level_number) {
  try {
    return load_level(level_number);
  } catch (const AssetError&) {
    return {.metadata = {.number = level_number}};
  }
}

}  // namespace brolly::match3

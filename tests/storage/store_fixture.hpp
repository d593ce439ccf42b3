#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "storage/saved_game_writer.hpp"
#include "storage/store.hpp"
#include "support/started_games.hpp"
#include "support/temp_directory.hpp"

namespace brolly::storage {

inline constexpr GameStatus kStarted{.is_started = true};

inline GameDescriptor make_descriptor(const std::string& variant_key = "classic/4") {
  return {"game", variant_key, variant_key, "{}"};
}

/// Returns the states of the recent games, the latest first.
inline std::vector<std::string> load_states(Store& store) {
  std::vector<std::string> states;
  for (const SavedGameRow& row : store.read_blocking(test::load_started_games, "game")) {
    states.push_back(row.state);
  }
  return states;
}

class StoreTest : public testing::Test {
 public:
  test::TempDirectory directory;
  Store store{directory.get_path(), AccessMode::read_write};
};

}  // namespace brolly::storage

#pragma once

#include <chrono>
#include <map>
#include <string>

#include "storage/saved_game_id.hpp"

namespace brolly::storage {

class Connection;

/// One opening of a game: a row of table `play_sessions`.
struct PlaySession {
  /// From Store::generate_id.
  SavedGameId id{};
  std::string game_id;
  std::string mode_id;
};

/// Maps a mode id to the time played in that mode.
using PlayTimes = std::map<std::string, std::chrono::milliseconds>;

void add_play_time(Connection& connection, const PlaySession& session, std::chrono::milliseconds duration);

/// Reads one counter for each mode, however many sessions there are.
[[nodiscard]] PlayTimes load_play_times(Connection& connection, const std::string& game_id);

}  // namespace brolly::storage

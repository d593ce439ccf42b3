#pragma once

#include <string>

#include "core/time.hpp"
#include "storage/play_time.hpp"
#include "storage/store.hpp"

namespace brolly::app {

/// Measures and stores the time for which one open game is played. It runs from an input until `stop` or kIdleTimeout.
/// It requests no updates, because the update before the next input reports the whole interval.
class PlayTimer {
 public:
  static constexpr Duration kIdleTimeout = 30s;
  /// The most time that a killed process loses.
  static constexpr Duration kSaveInterval = 60s;

  PlayTimer(storage::Store& store, std::string game_id, std::string mode_id);

  void record_input() { time_until_idle_ = kIdleTimeout; }
  void update(Duration elapsed);
  /// Stores the time so far. The timer runs again after the next input.
  void stop();

 private:
  void save_time();

  storage::Store& store_;
  storage::PlaySession session_;
  Duration time_until_idle_{};
  Duration unsaved_time_{};
};

}  // namespace brolly::app

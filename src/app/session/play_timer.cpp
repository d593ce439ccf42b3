#include "app/session/play_timer.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace brolly::app {

PlayTimer::PlayTimer(storage::Store& store, std::string game_id, std::string mode_id)
    : store_(store), session_{store.generate_id(), std::move(game_id), std::move(mode_id)} {}

void PlayTimer::update(Duration elapsed) {
  const Duration played_time = std::min(elapsed, time_until_idle_);
  time_until_idle_ -= played_time;
  unsaved_time_ += played_time;
  if (unsaved_time_ >= kSaveInterval) {
    save_time();
  }
}

void PlayTimer::stop() {
  time_until_idle_ = {};
  save_time();
}

void PlayTimer::save_time() {
  const auto duration = std::chrono::floor<std::chrono::milliseconds>(unsaved_time_);
  if (duration > 0ms) {
    unsaved_time_ -= duration;
    store_.write([session = session_,
                  duration](storage::Connection& connection) { add_play_time(connection, session, duration); },
                 storage::WriteKind::bookkeeping);
  }
}

}  // namespace brolly::app

#pragma once

#include "app/services/platform_services.hpp"
#include "core/progress_store.hpp"
#include "storage/store.hpp"

namespace brolly::app {

/// What a game session and its daily attempt use, for any game.
struct SessionServices {
  storage::Store& store;
  PlatformServices& platform;
  /// The counters of kArcadeId.
  ProgressStore& arcade_progress;
  int game_count = 0;
};

}  // namespace brolly::app

#pragma once

#include <cstdint>

#include "core/progress_store.hpp"
#include "core/step_log.hpp"

namespace brolly::games {

enum class SaveMode : std::uint8_t {
  /// The change is saved with a later action, as are most ticks of a real-time game.
  defer,
  overwrite,
  /// The action discarded part of the game: the last save stays among the recent games, and play continues in a copy.
  fork,
};

/// Where a game instance keeps what outlives an action. app::GameSession implements it with the database.
class GameStorage {
 public:
  virtual ~GameStorage() = default;

  [[nodiscard]] virtual StepLog& get_step_log() = 0;

  /// Achievements unlock from these counters.
  [[nodiscard]] virtual ProgressStore& get_progress() = 0;

  /// Whether the game, in its current state, earns stars, missions and achievements. app::rank_game decides.
  [[nodiscard]] virtual bool is_counted() const { return true; }
  /// Whether a copy of the game exists, which can show its random values in advance.
  [[nodiscard]] virtual bool is_revealed() const { return false; }

  /// Stores the instance's current state without blocking. GameInstance::apply_action calls this, never a view.
  virtual void save_game(SaveMode mode) = 0;
};

/// For `sim`, `bot` and tests, which store nothing.
class InMemoryGameStorage final : public GameStorage {
 public:
  [[nodiscard]] StepLog& get_step_log() override { return step_log_; }
  [[nodiscard]] ProgressStore& get_progress() override { return progress_; }
  void save_game(SaveMode /*mode*/) override {}

 private:
  InMemoryStepLog step_log_;
  ProgressStore progress_;
};

}  // namespace brolly::games

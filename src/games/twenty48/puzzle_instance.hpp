#pragma once

#include <memory>

#include "games/twenty48/rules/puzzle_library.hpp"
#include "games/twenty48/twenty48_instance.hpp"

namespace brolly::twenty48 {

/// A game in Mode::puzzles. The solver replaces the bot and the coach.
class PuzzleInstance final : public Twenty48Instance {
 public:
  /// `library` outlives the instance.
  PuzzleInstance(const InstanceState& state, games::GameStorage& storage, SearchWorker& search_worker,
                 PuzzleLibrary& library)
      : Twenty48Instance(state, storage, search_worker), library_(library) {}

  /// Plays the next move of a shortest solution, at any skill. Returns false if there is none.
  bool apply_bot_move(const games::BotOptions& options) override;
  [[nodiscard]] std::unique_ptr<games::GameView> create_view(games::GameHost& host,
                                                             games::GameInstanceHost& instance_host) override;

 private:
  /// Grades a move `best` if it starts a shortest solution, `weak` if only a longer one, and otherwise `blunder`.
  [[nodiscard]] Json compute_hint_json() override;

  PuzzleLibrary& library_;
};

}  // namespace brolly::twenty48

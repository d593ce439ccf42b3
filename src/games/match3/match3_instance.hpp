#pragma once

#include <memory>
#include <string>

#include "games/api/game_instance.hpp"
#include "games/match3/rules/action.hpp"
#include "games/match3/rules/event.hpp"
#include "games/match3/rules/level_document.hpp"
#include "games/match3/rules/level_library.hpp"
#include "games/match3/rules/state.hpp"

namespace brolly::match3 {

class Match3Instance final : public games::GameInstance<GameState, Action, Event> {
 public:
  /// A custom level earns nothing, so it has boosters of its own and does not spend the player's.
  Match3Instance(GameState state, games::GameStorage& storage, LevelLibrary& levels, LevelDocument& editor_document,
                 bool is_custom = false);

  [[nodiscard]] GameStatus get_status() const override;
  [[nodiscard]] games::GameOutcome get_outcome() const override;
  [[nodiscard]] std::string format_emoji_picture() const override;
  [[nodiscard]] Json serialise_state() const override;
  bool apply_bot_move(const games::BotOptions& options) override;
  [[nodiscard]] std::unique_ptr<games::GameView> create_view(games::GameHost& host,
                                                             games::GameInstanceHost& instance_host) override;

 private:
  [[nodiscard]] Events apply_rules(GameState& state, const Action& action) override;
  void record_stats(const Events& events, ProgressStore& progress) override;
  [[nodiscard]] games::SaveMode get_save_mode(const Events& events) const override;

  ProgressStore custom_game_progress_;
  /// Holds the booster stock.
  ProgressStore& booster_store_;
  LevelLibrary& levels_;
  LevelDocument& editor_document_;
};

}  // namespace brolly::match3

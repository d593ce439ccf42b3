#pragma once

#include <memory>
#include <string>

#include "games/api/game_instance.hpp"
#include "games/twenty48/ai/search_worker.hpp"
#include "games/twenty48/rules/action.hpp"
#include "games/twenty48/rules/event.hpp"
#include "games/twenty48/rules/instance_state.hpp"
#include "games/twenty48/rules/undo_stack.hpp"

namespace brolly::twenty48 {

class Twenty48Instance : public games::GameInstance<InstanceState, Action, Event> {
 public:
  /// `storage` and `search_worker` outlive the instance.
  Twenty48Instance(const InstanceState& state, games::GameStorage& storage, SearchWorker& search_worker);

  [[nodiscard]] GameStatus get_status() const override;
  [[nodiscard]] games::GameOutcome get_outcome() const override;
  [[nodiscard]] std::string format_emoji_picture() const override;
  [[nodiscard]] Json serialise_state() const override;

  // These three throw std::runtime_error if the board needs a network that cannot be loaded.
  void add_sim_fields(Json& line) override;
  void review_moves(Json& review) override;
  bool apply_bot_move(const games::BotOptions& options) override;

  [[nodiscard]] std::unique_ptr<games::GameView> create_view(games::GameHost& host,
                                                             games::GameInstanceHost& instance_host) override;

 protected:
  [[nodiscard]] SearchWorker& get_search_worker() const { return search_worker_; }

 private:
  /// The game is not over.
  [[nodiscard]] virtual Json compute_hint_json();
  [[nodiscard]] Events apply_rules(InstanceState& state, const Action& action) override;
  void record_stats(const Events& events, ProgressStore& progress) override;
  [[nodiscard]] games::SaveMode get_save_mode(const Events& events) const override;

  UndoStack undo_stack_;
  SearchWorker& search_worker_;
  /// The last action was an accepted RequestHint.
  bool is_hint_requested_ = false;
};

}  // namespace brolly::twenty48

#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/game_status.hpp"
#include "core/json.hpp"
#include "core/skill.hpp"
#include "games/api/action_syntax.hpp"
#include "games/api/game_outcome.hpp"
#include "games/api/game_storage.hpp"

namespace brolly::games {

class GameHost;
class GameInstanceHost;
class GameView;

struct BotOptions {
  /// Search time per move. If empty, the game's default applies.
  std::optional<double> think_ms;
  Skill skill = Skill::expert;
  /// When the bot stops a real-time game that could go on for ever. If empty, the game's default applies.
  std::optional<int> max_seconds;
};

/// A game in progress, as seen by code that does not know the game's types: the app and the command line.
class AnyGameInstance {
 public:
  virtual ~AnyGameInstance() = default;

  [[nodiscard]] virtual GameStatus get_status() const = 0;

  /// Returns what a friend must beat. The default is the score of get_status.
  [[nodiscard]] virtual GameOutcome get_outcome() const {
    const GameStatus status = get_status();
    return {.score = status.score, .is_assisted = status.is_assisted};
  }

  /// Returns the GameConfig::ghost that a challenge to beat this finished game needs, if any.
  [[nodiscard]] virtual std::optional<std::string> make_challenge_ghost() const { return std::nullopt; }

  /// Returns a line of about eight emoji that shows how a daily challenge went, and nothing about its deal.
  [[nodiscard]] virtual std::string format_emoji_picture() const { return {}; }

  /// Returns the object that saves, `sim` and `show` share: `score`, `over` and all else that
  /// GameDefinition::restore_instance needs.
  [[nodiscard]] virtual Json serialise_state() const = 0;

  /// Adds to a line of `sim` the fields that are not part of the state, such as the hint that was just requested.
  virtual void add_sim_fields(Json& /*line*/) {}

  /// Sets `review` to the output of `brolly review` for the moves so far. Requires GameInfo::has_review.
  virtual void review_moves(Json& /*review*/) {}

  [[nodiscard]] virtual std::span<const ActionSignature> get_action_signatures() const = 0;

  /// Applies the action on a `sim` line. Returns false if the rules reject it. Throws InputError for bad syntax.
  virtual bool apply_text_action(const Tokens& tokens) = 0;

  /// Applies the actions of the bot's next move. Returns false if it has none.
  virtual bool apply_bot_move(const BotOptions& options) = 0;

  /// This instance and both hosts outlive the view.
  [[nodiscard]] virtual std::unique_ptr<GameView> create_view(GameHost& host, GameInstanceHost& instance_host) = 0;
};

/// Owns the state of a game in progress. The state is const to all other code, so the window, `sim`, the bots and the
/// tests can only change it through apply_action.
template <typename State, typename Action, typename Event>
class GameInstance : public AnyGameInstance {
 public:
  using Events = std::vector<Event>;

  [[nodiscard]] const State& get_state() const { return state_; }

  /// Applies the rules, then records statistics and saves. Returns no events, and changes nothing, if the rules reject
  /// `action`.
  Events apply_action(const Action& action) {
    Events events = apply_rules(state_, action);
    if (!events.empty()) {
      record_stats(events, storage_.is_counted() ? storage_.get_progress() : discarded_progress_);
      storage_.save_game(get_save_mode(events));
    }
    return events;
  }

  [[nodiscard]] std::span<const ActionSignature> get_action_signatures() const final { return signatures_; }

  bool apply_text_action(const Tokens& tokens) final {
    const ParsedAction parsed = parse_action(tokens, signatures_);
    return !apply_action(syntax_[parsed.signature_index].make_action(parsed.operands)).empty();
  }

 protected:
  /// `syntax` lists the actions that `sim` accepts. `storage` outlives the instance.
  GameInstance(State state, std::vector<ActionSyntax<Action>> syntax, GameStorage& storage)
      : state_(std::move(state)), syntax_(std::move(syntax)), storage_(storage) {
    for (const ActionSyntax<Action>& entry : syntax_) {
      signatures_.push_back(entry.signature);
    }
  }

  [[nodiscard]] const GameStorage& get_storage() const { return storage_; }

 private:
  // The steps of apply_action. The last two see the new state through get_state.
  [[nodiscard]] virtual Events apply_rules(State& state, const Action& action) = 0;
  virtual void record_stats(const Events& events, ProgressStore& progress) = 0;
  [[nodiscard]] virtual SaveMode get_save_mode(const Events& events) const = 0;

  State state_;
  std::vector<ActionSyntax<Action>> syntax_;
  std::vector<ActionSignature> signatures_;
  GameStorage& storage_;
  /// Receives the statistics of a game that does not count.
  ProgressStore discarded_progress_;
};

}  // namespace brolly::games

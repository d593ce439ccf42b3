#pragma once

#include <cstdint>
#include <optional>

#include "core/localised_text.hpp"
#include "core/progress_store.hpp"
#include "games/runner/renderer/tutorial_prompt.hpp"
#include "games/runner/rules/state.hpp"

namespace brolly::runner {

/// Chooses the tip for the next hazard. A topic is shown until the player has passed such a hazard once.
class TutorialPrompter {
 public:
  /// `progress` stores the learnt topics, and outlives the prompter. With `can_wait_for_press`, the tips about the
  /// three basic moves stop the run at the last safe moment for their press.
  explicit TutorialPrompter(ProgressStore& progress, bool can_wait_for_press = false)
      : progress_(progress), can_wait_for_press_(can_wait_for_press) {}

  /// Call it after every tick, press and release.
  void update_tip(const GameState& state);
  [[nodiscard]] bool is_waiting_for_press() const { return tip_ && tip_->is_waiting_for_press; }
  [[nodiscard]] const std::optional<TutorialTip>& get_tip() const { return tip_; }

  /// True until the player has glided over a gap.
  [[nodiscard]] bool is_beginner() const { return !is_topic_learnt(TutorialTopic::umbrella); }
  /// Returns a line for the result screen if the run ended at the hazard of the current tip.
  [[nodiscard]] std::optional<LocalisedText> get_game_over_tip(const GameState& state) const;

 private:
  [[nodiscard]] bool is_topic_learnt(TutorialTopic topic) const;
  [[nodiscard]] std::optional<TutorialTip> find_next_tip(const GameState& state) const;

  ProgressStore& progress_;
  bool can_wait_for_press_;
  std::optional<TutorialTip> tip_;
  std::int64_t tip_start_tick_ = 0;
};

}  // namespace brolly::runner

#pragma once

#include <expected>
#include <memory>
#include <optional>
#include <string>

#include "app/session/daily_attempt.hpp"
#include "app/session/play_timer.hpp"
#include "app/session/ranking.hpp"
#include "app/session/session_data.hpp"
#include "app/session/session_services.hpp"
#include "games/api/game_definition.hpp"

namespace brolly::app {

/// Whether a new game with `config` would be a preview: its level is locked, or its date is after `today`.
[[nodiscard]] bool is_preview_config(const games::GameDefinition& definition, const games::GameConfig& config,
                                     const ProgressStore& progress, Date today);

/// One open game of any kind: its instance, saved row, ranking, best score and daily attempt.
/// GameInstance::apply_action calls back into it to record statistics and to save.
class GameSession final : public games::GameStorage {
 public:
  /// Creates the instance, or restores `data.saved_game` and returns the reason if that is invalid. Throws InputError
  /// if `config` has an invalid board or level.
  [[nodiscard]] static std::expected<std::unique_ptr<GameSession>, std::string> open_session(
      SessionServices services, games::GameDefinition& definition, ProgressStore& progress, games::GameConfig config,
      SessionData data);

  GameSession(const GameSession&) = delete;
  GameSession& operator=(const GameSession&) = delete;
  ~GameSession() override;

  [[nodiscard]] StepLog& get_step_log() override { return *writer_; }
  [[nodiscard]] ProgressStore& get_progress() override { return progress_; }
  [[nodiscard]] bool is_counted() const override { return get_ranking().is_counted(); }
  [[nodiscard]] bool is_revealed() const override { return get_origin().is_revealed; }
  void save_game(games::SaveMode mode) override;

  [[nodiscard]] const games::GameDefinition& get_definition() const { return definition_; }
  [[nodiscard]] const games::GameConfig& get_config() const { return config_; }
  [[nodiscard]] games::AnyGameInstance& get_instance() const { return *instance_; }
  [[nodiscard]] PlayTimer& get_play_timer() { return play_timer_; }
  [[nodiscard]] GameStatus get_status() const { return instance_ ? instance_->get_status() : saved_status_; }
  [[nodiscard]] Ranking get_ranking() const { return rank_game(config_, get_status(), get_origin()); }

  [[nodiscard]] LocalisedText get_subtitle() const;
  /// The best that counts, or the assisted best in a game with help. Includes the current score if it can set
  /// that best.
  [[nodiscard]] Score get_best_score() const;
  /// Whether the score exceeds the best of its RankingCategory from before this session. A first score does not.
  [[nodiscard]] bool is_new_best() const;

  /// The rest of the game adds nothing to the player's totals.
  void exclude_from_totals() { is_in_totals_ = false; }

  [[nodiscard]] bool is_ranked_daily() const {
    return daily_attempt_ && daily_attempt_->is_ranked() && !writer_->is_fork();
  }
  /// Whether this is the ranked daily attempt, and its result is not final.
  [[nodiscard]] bool is_ranked_daily_in_progress() const { return daily_attempt_ && daily_attempt_->is_in_progress(); }
  /// Makes the current score the result of the ranked daily attempt.
  void forfeit_daily_attempt();
  /// Whether another process has continued this ranked daily attempt, which must then be opened again.
  [[nodiscard]] bool is_superseded() const { return writer_->is_superseded(); }

 private:
  GameSession(SessionServices services, games::GameDefinition& definition, ProgressStore& progress,
              games::GameConfig config, SessionData& data);

  /// Stores the emoji picture of the ranked daily attempt.
  void store_picture();
  [[nodiscard]] GameOrigin get_origin() const;

  PlatformServices& platform_;
  ProgressStore& arcade_progress_;
  games::GameDefinition& definition_;
  games::GameConfig config_;
  ProgressStore& progress_;
  bool has_random_deal_;
  bool is_preview_;
  bool is_rehearsed_ = false;
  bool is_in_totals_ = true;
  /// As of the last save.
  GameStatus saved_status_;
  std::unique_ptr<storage::SavedGameWriter> writer_;
  storage::VariantStats initial_stats_;
  storage::VariantStats stats_;
  PlayTimer play_timer_;
  std::optional<DailyAttempt> daily_attempt_;
  std::unique_ptr<games::AnyGameInstance> instance_;
};

}  // namespace brolly::app

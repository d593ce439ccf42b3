#pragma once

#include <array>
#include <future>
#include <optional>
#include <stop_token>

#include "core/worker.hpp"
#include "games/match3/ai/level_difficulty.hpp"

namespace brolly::match3 {

/// In the order of kSkills. An entry is empty until its games have been played.
using SkillRatings = std::array<std::optional<LevelDifficulty>, kSkills.size()>;

/// Rates one level at a time for each skill, on a thread of its own. No member function blocks.
class BackgroundRating {
 public:
  static constexpr int kGameCount = 200;

  BackgroundRating() = default;
  BackgroundRating(const BackgroundRating&) = delete;
  BackgroundRating& operator=(const BackgroundRating&) = delete;
  ~BackgroundRating() { stop_source_.request_stop(); }

  /// Cancels the previous rating. `level` must be valid.
  void start_rating(const Level& level);
  /// Also clears the results.
  void cancel_rating();
  /// Moves the finished results to get_ratings.
  void collect_results();

  [[nodiscard]] bool is_running() const;
  [[nodiscard]] const SkillRatings& get_ratings() const { return ratings_; }
  /// Empty until the regular and the expert bot have both been rated and have won a game.
  [[nodiscard]] std::optional<StarScores> find_star_scores() const;

 private:
  SkillRatings ratings_;
  std::array<std::future<LevelDifficulty>, kSkills.size()> futures_;
  std::stop_source stop_source_;
  Worker worker_;
};

}  // namespace brolly::match3

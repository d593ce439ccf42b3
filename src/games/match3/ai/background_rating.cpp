#include "games/match3/ai/background_rating.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>

namespace brolly::match3 {

void BackgroundRating::start_rating(const Level& level) {
  cancel_rating();
  for (const Skill skill : kSkills) {
    futures_.at(std::to_underlying(skill)) = worker_.submit([level, skill, stop_token = stop_source_.get_token()] {
      return measure_difficulty(level, skill, kGameCount, stop_token);
    });
  }
}

void BackgroundRating::cancel_rating() {
  std::exchange(stop_source_, {}).request_stop();
  futures_ = {};
  ratings_ = {};
}

void BackgroundRating::collect_results() {
  for (std::size_t index = 0; index < futures_.size(); ++index) {
    if (auto& future = futures_.at(index); future.valid() && future.wait_for(0s) == std::future_status::ready) {
      ratings_.at(index) = future.get();
    }
  }
}

bool BackgroundRating::is_running() const {
  return std::ranges::any_of(futures_, [](const auto& future) { return future.valid(); });
}

std::optional<StarScores> BackgroundRating::find_star_scores() const {
  const auto& regular = ratings_[std::to_underlying(Skill::regular)];
  const auto& expert = ratings_[std::to_underlying(Skill::expert)];
  if (!regular || !expert || regular->winning_scores.empty() || expert->winning_scores.empty()) {
    return std::nullopt;
  }
  return suggest_star_scores(*regular, *expert);
}

}  // namespace brolly::match3

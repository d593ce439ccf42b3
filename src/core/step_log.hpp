#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace brolly {

/// An indexed log of one game's steps, stored beside its state so that the cost of a save does not grow with the game.
/// Each game defines the text of its steps, and validates it when reading.
class StepLog {
 public:
  using Steps = std::vector<std::string>;

  /// This many steps before the end of the log are always in memory.
  static constexpr std::int64_t kResidentStepCount = 1024;

  virtual ~StepLog() = default;

  /// Writes step `index`, which is at most one past the last, and removes all later steps.
  virtual void write_step(std::int64_t index, std::string step) = 0;

  /// Returns the steps in [first, last), or fewer if the log ends earlier or a step is missing. Never blocks: if the
  /// range is not in memory, it starts loading it and returns std::nullopt, and the caller retries in a later frame.
  [[nodiscard]] virtual std::optional<Steps> read_steps(std::int64_t first, std::int64_t last) = 0;
};

class InMemoryStepLog final : public StepLog {
 public:
  void write_step(std::int64_t index, std::string step) override {
    steps_.resize(static_cast<std::size_t>(index));
    steps_.push_back(std::move(step));
  }

  [[nodiscard]] std::optional<Steps> read_steps(std::int64_t first, std::int64_t last) override {
    last = std::clamp<std::int64_t>(last, 0, std::ssize(steps_));
    return Steps{steps_.begin() + std::clamp<std::int64_t>(first, 0, last), steps_.begin() + last};
  }

 private:
  Steps steps_;
};

}  // namespace brolly

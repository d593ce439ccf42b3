#include "games/twenty48/ai/td_trainer.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <functional>
#include <ranges>
#include <utility>

#include "core/direction.hpp"

namespace brolly::twenty48 {
namespace {

constexpr float kFeatureCount = std::tuple_size_v<Features>;
/// The discounts concern this many of the largest tiles, and only those from kMinDiscountedExponent up.
constexpr int kDiscountedTileCount = 3;
constexpr int kMinDiscountedExponent = 4;

/// Returns the exponents of the largest tiles, in descending order.
std::array<int, kDiscountedTileCount> find_largest_exponents(auto board) {
  std::array<int, 16> exponents{};
  for (int cell_index = 0; cell_index < std::ssize(exponents); ++cell_index) {
    exponents[cell_index] = board.get_exponent(cell_index);
  }
  std::array<int, kDiscountedTileCount> largest_exponents{};
  std::ranges::partial_sort_copy(exponents, largest_exponents, std::greater{});
  return largest_exponents;
}

/// Returns how many of `largest_exponents` are in order along an edge of `board`, starting in a corner.
int count_ordered_tiles(auto board, const std::array<int, kDiscountedTileCount>& largest_exponents) {
  int max_count = 0;
  for (const auto symmetry : board.get_symmetries()) {
    int count = 0;
    while (count < kDiscountedTileCount && (largest_exponents[count] < kMinDiscountedExponent ||
                                            largest_exponents[count] == symmetry.get_exponent(count))) {
      ++count;
    }
    max_count = std::max(max_count, count);
  }
  return max_count;
}

float compute_discount(int ordered_count, const TrainingOptions& options) {
  return ordered_count == 0 ? options.corner_discount
                            : options.chain_discount * static_cast<float>(kDiscountedTileCount - ordered_count);
}

/// Prefetches the elements of `table` at `features`, so that their cache misses overlap.
void prefetch_elements(const auto& table, const Features& features) {
  for (const std::uint32_t index : features) {
    __builtin_prefetch(&table[index]);
  }
}

template <typename BoardType>
BoardType shuffle_tiles(BoardType board, Random& random) {
  std::vector<int> cell_indices;
  for (std::uint64_t mask = BoardType::kCellMask; mask != 0; mask &= mask - 1) {
    cell_indices.push_back(std::countr_zero(mask));
  }
  std::vector<int> source_indices = cell_indices;
  random.shuffle(source_indices);
  BoardType shuffled;
  for (std::size_t i = 0; i < cell_indices.size(); ++i) {
    shuffled = shuffled.with_tile(cell_indices[i], board.get_exponent(source_indices[i]));
  }
  return shuffled;
}

/// Returns the index of a random set bit of `mask`.
int pick_set_bit(std::uint64_t mask, Random& random) {
  for (int skip_count = random.next_int(std::popcount(mask)); skip_count > 0; --skip_count) {
    mask &= mask - 1;
  }
  return std::countr_zero(mask);
}

}  // namespace

template <int kSize>
TdTrainer<kSize>::TdTrainer(const TrainingOptions& options, std::pmr::memory_resource* memory)
    : options_(options),
      random_(options.seed),
      weights_(kWeightCount, options.initial_value / kFeatureCount, memory),
      coherence_sums_(memory) {}

template <int kSize>
double TdTrainer<kSize>::train_on_moves(std::int64_t move_count) {
  double target_sum = 0;
  std::vector<Sample> samples;
  for (std::int64_t move_number = 1; move_number <= move_count; ++move_number) {
    samples.push_back(play_move());
    target_sum += samples.back().target;
    if (!coherence_sums_.empty()) {
      prefetch_elements(coherence_sums_, samples.back().features);
    }
    if (move_number % options_.batch_size == 0 || move_number == move_count) {
      train_on_samples(samples);
      samples.clear();
    }
  }
  return target_sum / static_cast<double>(move_count);
}

template <int kSize>
void TdTrainer<kSize>::start_coherence_phase() {
  coherence_sums_.assign(kWeightCount, {});
}

template <int kSize>
Checkpoint TdTrainer<kSize>::make_checkpoint() const {
  Checkpoint checkpoint;
  for (std::uint32_t index = 0; index < coherence_sums_.size(); ++index) {
    if (std::isnormal(coherence_sums_[index].absolute_error)) {
      checkpoint.push_back({index, weights_[index], coherence_sums_[index].absolute_error});
    }
  }
  return checkpoint;
}

template <int kSize>
bool TdTrainer<kSize>::sample_bool(float probability) {
  return random_.next_float(0, 1) < probability;
}

template <int kSize>
auto TdTrainer<kSize>::spawn_tile(BoardType board) -> BoardType {
  const int cell_index = pick_set_bit(board.get_empty_mask(), random_);
  return board.with_tile(cell_index, random_.next_bool(1, 10) ? 2 : 1);
}

// Restarting from a snapshot samples the late boards, which few whole games reach.
template <int kSize>
auto TdTrainer<kSize>::start_episode() -> Episode {
  if (!sample_bool(options_.restart_rate)) {
    snapshot_.reset();
  }
  Episode episode{.afterstate = snapshot_ ? *snapshot_ : spawn_tile({})};
  if (sample_bool(options_.exploration_rate)) {
    episode.deviation_rate = std::ldexp(1.0F, -random_.next_int(7));
    episode.has_fixed_priority = random_.next_bool(1, 2);
    if (random_.next_bool(1, 4)) {
      episode.afterstate = shuffle_tiles(episode.afterstate, random_);
    }
  }
  return episode;
}

template <int kSize>
auto TdTrainer<kSize>::play_move() -> Sample {
  Episode& episode = episode_ ? *episode_ : episode_.emplace(start_episode());
  const BoardType board = spawn_tile(episode.afterstate);
  const auto afterstates = compute_afterstates(board);
  std::array<Features, 4> features{};
  unsigned legal_mask = 0;
  for (std::size_t i = 0; i < afterstates.size(); ++i) {
    if (afterstates[i].board != board) {
      legal_mask |= 1U << i;
      features[i] = extract_features(afterstates[i].board);
      prefetch_elements(weights_, features[i]);
    }
  }
  Sample sample{.features = extract_features(episode.afterstate)};
  const auto largest_exponents = find_largest_exponents(episode.afterstate);
  const float discount = compute_discount(count_ordered_tiles(episode.afterstate, largest_exponents), options_);
  if (legal_mask == 0) {
    episode_.reset();
    return sample;
  }

  std::array<float, 4> values{-1, -1, -1, -1};
  float value_sum = 0;
  for (unsigned mask = legal_mask; mask != 0; mask &= mask - 1) {
    const int i = std::countr_zero(mask);
    values[i] = afterstates[i].reward + std::max(0.0F, sum_weights(features[i]));
    value_sum += values[i];
  }
  const auto greedy_index = static_cast<int>(std::ranges::max_element(values) - values.begin());
  // The target does not depend on the move that is played, so deviations do not bias it.
  const float mean_value = value_sum / static_cast<float>(std::popcount(legal_mask));
  sample.target = (1 - discount) * std::lerp(values[greedy_index], mean_value, options_.random_move_rate);
  if (largest_exponents.front() > options_.max_exponent) {
    episode_.reset();
    return sample;
  }

  int move_index = greedy_index;
  if (episode.deviation_rate == 0 && sample_bool(1 / options_.snapshot_interval)) {
    snapshot_ = episode.afterstate;
  } else if (sample_bool(episode.deviation_rate)) {
    constexpr int kDownIndex = std::to_underlying(Direction::down);
    const int priority_index = values[kDownIndex] >= 0 ? kDownIndex : std::countr_zero(legal_mask);
    move_index = episode.has_fixed_priority ? priority_index : pick_set_bit(legal_mask, random_);
  }
  if (move_index == greedy_index) {
    sample.next_value = values[move_index] - afterstates[move_index].reward;
    sample.next_factor = (1 - discount) * (1 - options_.random_move_rate);
  }
  episode.afterstate = afterstates[move_index].board;
  return sample;
}

// Iterates backwards, so that what one afterstate learns reaches the earlier ones in the same pass.
template <int kSize>
void TdTrainer<kSize>::train_on_samples(std::span<const Sample> samples) {
  float next_value = samples.back().next_value;
  for (const Sample& sample : samples | std::views::reverse) {
    const float target = sample.target + sample.next_factor * (next_value - sample.next_value);
    update_weights(sample.features, target - sum_weights(sample.features));
    next_value = std::max(0.0F, std::lerp(sum_weights(sample.features), target, options_.trace_decay));
  }
}

template <int kSize>
float TdTrainer<kSize>::sum_weights(const Features& features) const {
  std::array<float, 4> partial_sums{};  // Independent accumulators shorten the dependency chain.
  for (std::size_t i = 0; i < features.size(); ++i) {
    partial_sums[i % 4] += weights_[features[i]];
  }
  return (partial_sums[0] + partial_sums[1]) + (partial_sums[2] + partial_sums[3]);
}

template <int kSize>
void TdTrainer<kSize>::update_weights(const Features& features, float error) {
  const float error_per_weight = error / kFeatureCount;
  for (const std::uint32_t index : features) {
    float learning_rate = options_.learning_rate;
    if (!coherence_sums_.empty()) {
      CoherenceSums& sums = coherence_sums_[index];
      learning_rate = sums.absolute_error > 0 ? std::abs(sums.signed_error) / sums.absolute_error : 1;
      sums.signed_error += error_per_weight;
      sums.absolute_error += std::abs(error_per_weight);
    }
    weights_[index] += learning_rate * error_per_weight;
  }
}

template class TdTrainer<3>;
template class TdTrainer<4>;

}  // namespace brolly::twenty48

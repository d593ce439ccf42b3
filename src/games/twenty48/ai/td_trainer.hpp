#pragma once

#include <cstdint>
#include <memory_resource>
#include <optional>
#include <span>
#include <vector>

#include "core/random.hpp"
#include "games/twenty48/ai/bitboard.hpp"
#include "games/twenty48/ai/checkpoint.hpp"
#include "games/twenty48/ai/n_tuple_features.hpp"

namespace brolly::twenty48 {

struct TrainingOptions {
  Seed seed{1};
  /// The value of every board before training. A high one makes self-play try unvisited boards.
  float initial_value = 0;
  /// Applies until the first call to start_coherence_phase.
  float learning_rate = 0.1F;
  /// The number of moves between updates, and the lambda of TD(lambda) within them. A batch size of 1 gives TD(0).
  int batch_size = 64;
  float trace_decay = 0.5F;

  // These define the value that is learnt, and so the style of play.
  /// The value is that of a player who makes a random move with this probability.
  float random_move_rate = 0;
  /// The fraction of its value that an afterstate loses if its largest tile is not in a corner.
  float corner_discount = 0;
  /// The fraction that it loses if its third largest tile is out of order; twice this for the second largest.
  float chain_discount = 0;

  // These choose the boards that are trained on.
  /// The probability that an episode deviates from the greedy moves, and so visits boards like those of players.
  float exploration_rate = 0;
  /// The probability that an episode starts from the last snapshot instead of an empty board.
  float restart_rate = 0.8F;
  /// The mean number of greedy moves between snapshots.
  float snapshot_interval = 1'000;
  /// An episode ends at a tile with a larger exponent.
  int max_exponent = Bitboard::kMaxExponent;
};

/// Trains an n-tuple network by self-play with TD(lambda). The value of an afterstate is its expected future score.
template <int kSize>
class TdTrainer {
 public:
  /// Allocates 805 MB from `memory`.
  TdTrainer(const TrainingOptions& options, std::pmr::memory_resource* memory);

  /// Plays and learns from `move_count` more moves. Returns the mean value of their afterstates.
  double train_on_moves(std::int64_t move_count);
  /// Switches to temporal coherence learning, and resets the learning rate of every weight to 1.
  void start_coherence_phase();

  /// Returns the weights that the last coherence phase has updated.
  [[nodiscard]] Checkpoint make_checkpoint() const;

 private:
  using BoardType = BasicBitboard<kSize>;

  /// A weight's learning rate is |signed_error| / absolute_error.
  struct CoherenceSums {
    float signed_error;
    float absolute_error;
  };

  struct Episode {
    BoardType afterstate;
    /// The probability that a move is not the greedy one.
    float deviation_rate = 0;
    /// Whether a deviation follows a fixed priority of directions. Otherwise it is random.
    bool has_fixed_priority = false;
  };

  struct Sample {
    Features features{};
    /// The one-step estimate of the afterstate's value.
    float target = 0;
    /// The value of the next sample's afterstate, and its factor in `target`. The factor is 0 unless that afterstate
    /// follows from this one by the greedy move.
    float next_value = 0;
    float next_factor = 0;
  };

  bool sample_bool(float probability);
  BoardType spawn_tile(BoardType board);
  Episode start_episode();
  /// Plays one move, and returns the sample of the afterstate that preceded it.
  Sample play_move();
  void train_on_samples(std::span<const Sample> samples);
  [[nodiscard]] float sum_weights(const Features& features) const;
  void update_weights(const Features& features, float error);

  TrainingOptions options_;
  Random random_;
  std::pmr::vector<float> weights_;
  /// Empty before the first coherence phase.
  std::pmr::vector<CoherenceSums> coherence_sums_;
  std::optional<Episode> episode_;
  std::optional<BoardType> snapshot_;
};

}  // namespace brolly::twenty48

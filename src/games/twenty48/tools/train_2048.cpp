// Trains a 2048 network by self-play and writes a checkpoint for pack_2048. See docs/2048.md.

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <ctime>
#include <iostream>
#include <print>
#include <string>

#include "games/twenty48/ai/td_trainer.hpp"
#include "platform/system.hpp"

namespace {

constexpr std::int64_t kMovesPerReport = 20'000'000;

struct Options {
  std::string checkpoint_path;
  int board_size = 4;
  std::int64_t td_move_count = 0;
  std::int64_t tc_move_count = 0;
  int tc_phase_count = 1;
  brolly::twenty48::TrainingOptions training;
};

void train_phase(auto& trainer, std::int64_t move_count) {
  for (; move_count > 0; move_count -= kMovesPerReport) {
    const double mean_value = trainer.train_on_moves(std::min(move_count, kMovesPerReport));
    std::println(stderr, "{} s: mean value {:.0f}", std::clock() / CLOCKS_PER_SEC, mean_value);
  }
}

template <int kSize>
void train_network(const Options& options) {
  brolly::twenty48::TdTrainer<kSize> trainer(options.training, brolly::platform::get_huge_page_resource());
  train_phase(trainer, options.td_move_count);
  for (int phase_index = 0; phase_index < options.tc_phase_count; ++phase_index) {
    trainer.start_coherence_phase();
    train_phase(trainer, options.tc_move_count / options.tc_phase_count);
    write_checkpoint(trainer.make_checkpoint(), options.checkpoint_path);
  }
}

}  // namespace

int main(int argc, char** argv) try {
  Options options;
  brolly::twenty48::TrainingOptions& training = options.training;
  const CLI::Range fraction(0.0, 1.0);
  CLI::App app("Trains a 2048 network by self-play.");
  app.add_option("checkpoint", options.checkpoint_path, "Output file")->required();
  app.add_option("--size", options.board_size, "Board size")->check(CLI::Range(3, 4));
  app.add_option("--seed", training.seed, "Seed of the tile spawns");
  app.add_option("--td-moves", options.td_move_count, "Number of moves at the fixed learning rate");
  app.add_option("--tc-moves", options.tc_move_count, "Number of moves with temporal coherence, after those")
      ->required()
      ->check(CLI::PositiveNumber);
  app.add_option("--tc-phases", options.tc_phase_count, "Number of equal phases, each of which resets the coherence")
      ->check(CLI::PositiveNumber);
  app.add_option("--initial-value", training.initial_value, "Value of every board before training");
  app.add_option("--learning-rate", training.learning_rate, "Learning rate of --td-moves")->check(fraction);
  app.add_option("--batch-size", training.batch_size, "Moves between updates; 1 gives TD(0)")
      ->check(CLI::PositiveNumber);
  app.add_option("--trace-decay", training.trace_decay, "Lambda of TD(lambda) within a batch")->check(fraction);
  app.add_option("--random-move-rate", training.random_move_rate, "Learn the values of a player who errs this often")
      ->check(fraction);
  app.add_option("--corner-discount", training.corner_discount, "Value lost per move with the corner lost")
      ->check(fraction);
  app.add_option("--chain-discount", training.chain_discount, "Value lost per move and tile out of order")
      ->check(fraction);
  app.add_option("--exploration-rate", training.exploration_rate, "Fraction of episodes with non-greedy moves")
      ->check(fraction);
  app.add_option("--restart-rate", training.restart_rate, "Fraction of episodes that start from a snapshot")
      ->check(fraction);
  app.add_option("--snapshot-interval", training.snapshot_interval, "Mean number of moves between snapshots")
      ->check(CLI::PositiveNumber);
  app.add_option("--max-exponent", training.max_exponent, "End an episode at a tile with a larger exponent");
  CLI11_PARSE(app, argc, argv);
  if (options.board_size == 3) {
    train_network<3>(options);
  } else {
    train_network<4>(options);
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << "train_2048: " << error.what() << '\n';
  return 1;
}

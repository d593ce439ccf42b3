// Converts a train_2048 checkpoint to the game's network file. See docs/2048.md.

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cmath>
#include <format>
#include <fstream>
#include <functional>
#include <iostream>
#include <print>
#include <ranges>
#include <stdexcept>
#include <string>
#include <vector>

#include "games/twenty48/ai/checkpoint.hpp"
#include "games/twenty48/ai/n_tuple_network.hpp"

namespace {

using brolly::twenty48::Checkpoint;
using brolly::twenty48::kWeightCount;
using brolly::twenty48::NTupleNetwork;
using brolly::twenty48::TrainedWeight;
using Codebook = NTupleNetwork::Codebook;

struct Options {
  std::string checkpoint_path;
  std::string network_path;
  std::size_t max_weight_count = kWeightCount;
  int compression_level = 19;
};

/// Returns the value of untrained and pruned weights: the mean of the least trained quarter of `weights`, which are
/// sorted by descending `total_error`.
float compute_default_weight(const Checkpoint& weights) {
  const auto values = weights | std::views::drop(weights.size() * 3 / 4) | std::views::transform(&TrainedWeight::value);
  return static_cast<float>(std::ranges::fold_left(values, 0.0, std::plus{}) / static_cast<double>(values.size()));
}

/// Returns ascending quantisation levels. Their density is proportional to the cube root of the weights' density,
/// weighted by `total_error`, which minimises the squared error.
Codebook make_codebook(const Checkpoint& weights) {
  constexpr std::size_t kBinCount = 2'048;
  const auto [min_value, max_value] = std::ranges::minmax(weights | std::views::transform(&TrainedWeight::value));
  const double bin_width = (double{max_value} - min_value + 1) / kBinCount;
  std::vector<double> histogram(kBinCount);
  for (const TrainedWeight& weight : weights) {
    histogram[static_cast<std::size_t>((double{weight.value} - min_value) / bin_width)] += weight.total_error;
  }
  std::vector<double> cumulative{0};
  for (const double density : histogram) {
    cumulative.push_back(cumulative.back() + std::cbrt(density));
  }
  Codebook codebook{};
  for (std::size_t i = 0; i < codebook.size(); ++i) {
    const double target = cumulative.back() * (static_cast<double>(i) + 0.5) / codebook.size();
    const auto bin = std::ranges::upper_bound(cumulative, target) - 1;
    const double position = static_cast<double>(bin - cumulative.begin()) + (target - bin[0]) / (bin[1] - bin[0]);
    codebook[i] = static_cast<std::int32_t>(std::lround(min_value + position * bin_width));
  }
  return codebook;
}

std::uint8_t find_nearest_code(const Codebook& codebook, float weight) {
  const auto target = static_cast<std::int32_t>(std::lround(weight));
  const auto* const upper = std::lower_bound(codebook.begin() + 1, codebook.end() - 1, target);
  return static_cast<std::uint8_t>(upper - codebook.begin() - (target - upper[-1] < upper[0] - target ? 1 : 0));
}

void pack_network(const Options& options) {
  Checkpoint weights = brolly::twenty48::read_checkpoint(options.checkpoint_path);
  std::ranges::stable_sort(weights, std::greater{}, &TrainedWeight::total_error);
  weights.resize(std::min(weights.size(), options.max_weight_count));
  const Codebook codebook = make_codebook(weights);
  std::vector<std::uint8_t> codes(kWeightCount, find_nearest_code(codebook, compute_default_weight(weights)));
  for (const TrainedWeight& weight : weights) {
    codes[weight.index] = find_nearest_code(codebook, weight.value);
  }
  const std::string contents =
      NTupleNetwork::serialise(codebook, std::span<const std::uint8_t, kWeightCount>(codes), options.compression_level);
  std::println("{} weights retained in {} bytes", weights.size(), contents.size());
  if (contents.size() > NTupleNetwork::kMaxFileSize) {
    throw std::runtime_error(
        std::format("the file exceeds the limit of {} bytes: decrease --max-weights", NTupleNetwork::kMaxFileSize));
  }
  if (!(std::ofstream(options.network_path, std::ios::binary) << contents << std::flush)) {
    throw std::runtime_error("cannot write " + options.network_path);
  }
}

}  // namespace

int main(int argc, char** argv) try {
  Options options;
  CLI::App app("Prunes, quantises and compresses a checkpoint of the 2048 network.");
  app.add_option("checkpoint", options.checkpoint_path, "File written by train_2048")->required();
  app.add_option("network", options.network_path, "Output file")->required();
  app.add_option("--max-weights", options.max_weight_count, "Prune all but this many of the most trained weights")
      ->check(CLI::PositiveNumber);
  app.add_option("--compression", options.compression_level, "zstd compression level");
  CLI11_PARSE(app, argc, argv);
  pack_network(options);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "pack_2048: " << error.what() << '\n';
  return 1;
}

#include "games/twenty48/rules/best_times.hpp"

#include <algorithm>
#include <cstdint>
#include <format>
#include <ranges>

#include "core/input_error.hpp"
#include "core/parsing.hpp"

namespace brolly::twenty48 {
namespace {

constexpr PlayTime kTimeCounterOrigin = kMaxPlayTime + PlayTime{1};

std::optional<PlayTime> load_time(const ProgressStore& progress, const std::string& key) {
  const PlayTime margin{progress.get_counter(key)};
  return margin > PlayTime{} ? std::optional{kTimeCounterOrigin - std::min(margin, kTimeCounterOrigin)} : std::nullopt;
}

void record_time(ProgressStore& progress, const std::string& key, PlayTime time) {
  progress.update_counter_max(key, (kTimeCounterOrigin - time).count());
}

std::string get_classic_time_key(int board_size, Tile tile) {
  return std::format("time/{}/{}", board_size, get_value(tile));
}

/// With this suffix, merging two saves keeps the splits of the faster sprint.
std::string get_sprint_time_key(Tile target_tile) { return get_sprint_splits_key(target_tile) + "/score"; }

/// `text` has the milliseconds of each split from kMinSplitTile. Throws InputError.
std::vector<Split> parse_splits(const std::string& text) {
  std::vector<Split> splits;
  for (Tile tile = kMinSplitTile; const std::string_view token : split(text, ' ')) {
    splits.push_back({tile, PlayTime{parse_number(token, 0, kMaxPlayTime.count(), "a split time")}});
    tile = get_doubled_tile(tile);
  }
  return splits;
}

}  // namespace

std::vector<Split> load_classic_best_times(const ProgressStore& progress, int board_size) {
  std::vector<Split> best_times;
  for (Tile tile = kMinSplitTile; tile <= kMaxCustomTile; tile = get_doubled_tile(tile)) {
    if (const std::optional<PlayTime> time = load_time(progress, get_classic_time_key(board_size, tile))) {
      best_times.push_back({tile, *time});
    }
  }
  return best_times;
}

void record_classic_split(ProgressStore& progress, int board_size, Split split) {
  record_time(progress, get_classic_time_key(board_size, split.tile), split.time);
}

std::string get_sprint_splits_key(Tile target_tile) { return std::format("sprint/{}", get_value(target_tile)); }

std::optional<PlayTime> load_best_sprint_time(const ProgressStore& progress, Tile target_tile) {
  return load_time(progress, get_sprint_time_key(target_tile));
}

std::vector<Split> load_best_sprint_splits(const ProgressStore& progress, Tile target_tile) {
  const std::optional<PlayTime> best_time = load_best_sprint_time(progress, target_tile);
  if (!best_time) {
    return {};
  }
  const Split final_split{target_tile, *best_time};
  try {
    std::vector<Split> splits = parse_splits(progress.get_string(get_sprint_splits_key(target_tile)));
    return splits.back() == final_split ? splits : std::vector{final_split};
  } catch (const InputError&) {
    return {final_split};
  }
}

void record_sprint(ProgressStore& progress, std::span<const Split> splits) {
  const auto [target_tile, time] = splits.back();
  if (time < load_best_sprint_time(progress, target_tile).value_or(kTimeCounterOrigin)) {
    const auto get_milliseconds = [](const Split& split) { return split.time.count(); };
    progress.set_string(get_sprint_splits_key(target_tile),
                        join(splits | std::views::transform(get_milliseconds), " "));
    record_time(progress, get_sprint_time_key(target_tile), time);
  }
}

}  // namespace brolly::twenty48

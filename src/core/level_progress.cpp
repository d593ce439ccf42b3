#include "core/level_progress.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <ranges>
#include <string>

namespace brolly {
namespace {

std::string get_stars_key(int level_number) { return "stars/" + std::to_string(level_number); }
std::string get_skipped_key(int level_number) { return "skipped/" + std::to_string(level_number); }

bool is_level_won(const ProgressStore& progress, int level_number) {
  return get_level_stars(progress, level_number) > 0;
}

bool is_level_passed(const ProgressStore& progress, int level_number) {
  return is_level_won(progress, level_number) || progress.get_counter(get_skipped_key(level_number)) > 0;
}

}  // namespace

void record_level_stars(ProgressStore& progress, int level_number, int star_count) {
  progress.update_counter_max(get_stars_key(level_number), star_count);
}

void skip_level(ProgressStore& progress, int level_number) {
  progress.update_counter_max(get_skipped_key(level_number), 1);
}

int get_level_stars(const ProgressStore& progress, int level_number) {
  return static_cast<int>(
      std::clamp<std::int64_t>(progress.get_counter(get_stars_key(level_number)), 0, kMaxStarCount));
}

int sum_level_stars(const ProgressStore& progress, int first_level, int last_level) {
  int star_count = 0;
  for (int level_number = first_level; level_number <= last_level; ++level_number) {
    star_count += get_level_stars(progress, level_number);
  }
  return star_count;
}

int count_won_levels(const ProgressStore& progress, int last_level) {
  return static_cast<int>(
      std::ranges::count_if(std::views::iota(1, last_level + 1), std::bind_front(is_level_won, std::cref(progress))));
}

int find_next_level(const ProgressStore& progress, int last_level) {
  const auto level_numbers = std::views::iota(1, last_level + 1);
  for (const auto is_done : {is_level_passed, is_level_won}) {
    const auto found = std::ranges::find_if_not(level_numbers, std::bind_front(is_done, std::cref(progress)));
    if (found != level_numbers.end()) {
      return *found;
    }
  }
  return last_level;
}

bool is_level_unlocked(const ProgressStore& progress, int level_number) {
  return is_level_won(progress, level_number) ||
         std::ranges::all_of(std::views::iota(1, level_number), std::bind_front(is_level_passed, std::cref(progress)));
}

}  // namespace brolly

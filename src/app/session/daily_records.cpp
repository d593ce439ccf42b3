#include "app/session/daily_records.hpp"

#include <algorithm>
#include <format>
#include <functional>
#include <map>
#include <optional>
#include <ranges>
#include <string_view>

#include "app/services/arcade_achievements.hpp"
#include "games/api/daily_par.hpp"
#include "storage/daily_results.hpp"
#include "storage/sqlite_progress_store.hpp"

namespace brolly::app {
namespace {

constexpr const char* kDailyKeyPrefix = "daily/";

std::string get_daily_key(Date date, std::string_view name) {
  return std::format("{}{}/{}", kDailyKeyPrefix, format_iso_date(date), name);
}

struct MedalCounts {
  int medal_count = 0;
  std::map<Date, int> gold_counts;
};

MedalCounts count_medals(storage::Connection& connection) {
  MedalCounts counts;
  std::map<std::string, std::map<std::string, std::string>> strings_by_game;
  for (const storage::DailyResult& result : load_daily_results(connection, Date::min(), Date::max())) {
    const auto [strings, is_new_game] = strings_by_game.try_emplace(result.game_id);
    if (is_new_game) {
      strings->second = load_strings(connection, result.game_id, kDailyKeyPrefix);
    }
    const auto par = games::DailyPar::parse_text(strings->second[get_daily_par_key(result.date)]);
    if (const auto medal = par && result.is_done() ? par->find_medal(result.score) : std::nullopt) {
      ++counts.medal_count;
      counts.gold_counts[result.date] += medal == games::Medal::gold ? 1 : 0;
    }
  }
  return counts;
}

}  // namespace

std::string get_daily_key_prefix(Date first_date, Date last_date) {
  const std::string first_key = get_daily_key(first_date, "");
  const std::string last_key = get_daily_key(last_date, "");
  return {first_key.begin(), std::ranges::mismatch(first_key, last_key).in1};
}

std::string get_daily_par_key(Date date) { return get_daily_key(date, "par"); }

void store_daily_picture(ProgressStore& progress, Date date, Score score, const std::string& picture) {
  const std::string key = get_daily_key(date, "picture");
  if (const std::string text = std::format("{} {}", score, picture); text != progress.get_string(key)) {
    progress.set_string(key, text);
  }
}

std::string find_daily_picture(const ProgressStore& progress, Date date, Score score) {
  const std::string text = progress.get_string(get_daily_key(date, "picture"));
  const std::string prefix = std::format("{} ", score);
  return text.starts_with(prefix) ? text.substr(prefix.size()) : std::string{};
}

void update_medal_counters(storage::Store& store, ProgressStore& arcade_progress, int game_count) {
  store.read_async(&count_medals, [&progress = arcade_progress, game_count](const MedalCounts& counts) {
    const auto gold_counts = counts.gold_counts | std::views::values;
    progress.update_counter_max(counter::kMedalCount, counts.medal_count);
    progress.update_counter_max(counter::kGoldMedalCount, std::ranges::fold_left(gold_counts, 0, std::plus{}));
    progress.update_counter_max(counter::kGoldDayCount, std::ranges::count(gold_counts, game_count));
  });
}

}  // namespace brolly::app

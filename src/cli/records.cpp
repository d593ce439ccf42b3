#include <nlohmann/json.hpp>

#include <chrono>
#include <ostream>

#include "app/services/arcade_achievements.hpp"
#include "app/session/game_records.hpp"
#include "cli/commands.hpp"
#include "games/api/config_resolution.hpp"
#include "storage/daily_results.hpp"
#include "storage/sqlite_progress_store.hpp"

namespace brolly::cli {
namespace {

Json make_top_games_json(std::span<const storage::TopGame> games, const std::string& value_key,
                         std::chrono::seconds utc_offset) {
  Json entries = Json::array();
  for (const storage::TopGame& game : games) {
    entries.push_back({{value_key, game.value},
                       {"date", format_iso_date(ZonedTimestamp{game.played_at, utc_offset}.get_date())},
                       {"in_progress", game.is_in_progress}});
  }
  return entries;
}

/// Sets the game's fields in `games` and `top_wins` of `report`.
void add_variants(Json& report, const games::GameInfo& info, const app::GameRecords& records,
                  std::chrono::seconds utc_offset) {
  report["games"][info.id] = report["top_wins"][info.id] = Json::array();
  for (const auto& [config, top_games, stats, recent_scores] : records.variants) {
    const auto& win_cost = games::get_mode_info(info, config.mode).win_cost;
    Json entry = write_json(config);
    entry.erase("seed");
    entry["top"] = make_top_games_json(top_games, win_cost ? win_cost->json_key : "score", utc_offset);
    if (!win_cost) {
      entry.update({{"best", stats.best},
                    {"assisted_best", stats.assisted_best},
                    {"practice_best", stats.practice_best},
                    {"played", stats.played_count},
                    {"finished", stats.finished_count},
                    {"total_score", stats.total_score},
                    {"recent", recent_scores}});
    }
    report[win_cost ? "top_wins" : "games"][info.id].push_back(std::move(entry));
  }
}

Json make_play_times_json(const app::GameRecords& records) {
  Json modes = Json::object();
  for (const auto& [mode_id, time] : records.play_times) {
    modes[mode_id] = time.count();
  }
  return {{"total_ms", records.sum_play_times().count()}, {"modes_ms", modes}};
}

Json make_statistics_json(const games::GameDefinition& definition, const ProgressStore& progress) {
  Json values = Json::object();
  for (const games::Statistic& statistic : definition.list_statistics(progress)) {
    values[statistic.id] = statistic.value;
  }
  return values;
}

ProgressStore load_counters(storage::Store& store, const std::string& game_id) {
  ProgressStore progress;
  for (const auto& [key, value] :
       store.read_blocking(storage::load_progress, game_id, std::span<const std::string>{}).counters) {
    progress.update_counter_max(key, value);
  }
  return progress;
}

void append_achievements(Json& entries, const ProgressStore& progress, const std::string& game_id,
                         std::span<const games::Achievement> achievements) {
  for (const games::Achievement& achievement : achievements) {
    const std::int64_t value = progress.get_counter(achievement.counter_key);
    entries.push_back({{"game", game_id},
                       {"id", achievement.id},
                       {"title", achievement.title.to_english()},
                       {"description", achievement.description.to_english()},
                       {"progress", std::min(value, achievement.goal)},
                       {"goal", achievement.goal},
                       {"won", value >= achievement.goal}});
  }
}

Json make_daily_json(storage::Store& store, ZonedTimestamp now) {
  const auto [results, streak] =
      store.read_blocking(storage::load_daily_summary, Date{}, parse_date("9999-12-31"), now);
  Json entries = Json::array();
  for (const storage::DailyResult& result : results) {
    entries.push_back({{"date", format_iso_date(result.date)},
                       {"game", result.game_id},
                       {"score", result.score},
                       {"over", result.is_done()}});
  }
  return {{"streak", streak.current}, {"longest_streak", streak.longest}, {"results", entries}};
}

}  // namespace

void run_records(const games::GameRegistry& registry, storage::Store& store, ZonedTimestamp now, std::ostream& out) {
  Json report{{"games", Json::object()}, {"achievements", Json::array()}, {"daily", make_daily_json(store, now)}};
  for (const auto& definition : registry) {
    const games::GameInfo& info = definition->get_info();
    const app::GameRecords records = store.read_blocking(app::load_game_records, info);
    const ProgressStore progress = load_counters(store, info.id);
    add_variants(report, info, records, now.utc_offset);
    report["time_played"][info.id] = make_play_times_json(records);
    report["statistics"][info.id] = make_statistics_json(*definition, progress);
    append_achievements(report["achievements"], progress, info.id, info.achievements);
  }
  append_achievements(report["achievements"], load_counters(store, app::kArcadeId), app::kArcadeId,
                      app::make_arcade_achievements());
  throw_on_save_error(store);
  out << dump_json_line(report) << '\n';
}

}  // namespace brolly::cli

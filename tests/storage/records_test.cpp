#include <gmock/gmock.h>

#include <chrono>
#include <limits>
#include <ranges>

#include "storage/connection.hpp"
#include "storage/daily_results.hpp"
#include "storage/play_time.hpp"
#include "storage/store_fixture.hpp"
#include "storage/top_games.hpp"
#include "storage/transfer.hpp"
#include "storage/variant_stats.hpp"

namespace brolly::storage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

constexpr Date kRecordsDate{std::chrono::days{20'000}};

GameStatus make_finished_status(Score score) { return {.score = score, .is_over = true, .is_started = true}; }

void add_play_time_to(Store& store, const PlaySession& session, std::chrono::milliseconds duration) {
  store.write([=](Connection& connection) { add_play_time(connection, session, duration); });
}

class StoredRecordsTest : public StoreTest {
 public:
  void save_game(const GameStatus& status, const GameDescriptor& descriptor = make_descriptor(),
                 const RecordOptions& options = {}) {
    SavedGameWriter{store, descriptor}.save_state("{}", status, now += 1s, options);
  }

  std::vector<std::int64_t> load_values(const auto& query, const std::string& variant_key = "classic/4") {
    return {std::from_range, store.read_blocking(query, "game", variant_key) | std::views::transform(&TopGame::value)};
  }

  std::chrono::sys_seconds now{kRecordsDate};
};

TEST_F(StoredRecordsTest, TopScoresAreTheTenHighestWithTheirDates) {
  for (const Score score : {5, 12, 1, 9, 3, 12, 7, 2, 11, 4, 8, 6}) {
    save_game(make_finished_status(score));
  }
  save_game(make_finished_status(99), make_descriptor("classic/5"));
  save_game({.score = 10, .is_started = true});
  EXPECT_THAT(load_values(load_top_scores), ElementsAre(12, 12, 11, 10, 9, 8, 7, 6, 5, 4));
  const std::vector<TopGame> games = store.read_blocking(load_top_scores, "game", "classic/4");
  EXPECT_EQ(games[0].played_at, kRecordsDate + 2s);
  EXPECT_EQ(games[1].played_at, kRecordsDate + 6s);
  EXPECT_FALSE(games[2].is_in_progress);
  EXPECT_TRUE(games[3].is_in_progress);
}

TEST_F(StoredRecordsTest, TopScoresOmitGamesThatDoNotCount) {
  save_game(make_finished_status(1));
  save_game({.score = 2, .is_over = true, .is_assisted = true});
  save_game({.score = 3, .is_over = true, .is_ranked = false});
  save_game(make_finished_status(4), make_descriptor(), {.is_practice = true});
  save_game({.score = 5});
  // Format 1 had no practice flag.
  save_game(make_finished_status(6), {"game", "classic/4 seed 7", "classic/4", "{}"});
  save_game(make_finished_status(7), make_descriptor("daily"), {.ranked_date = kRecordsDate});
  save_game(make_finished_status(8), make_descriptor("daily"));
  EXPECT_THAT(load_values(load_top_scores), ElementsAre(1));
  EXPECT_THAT(load_values(load_top_scores, "daily"), ElementsAre(7));
}

TEST_F(StoredRecordsTest, TopWinsAreTheCheapestWinsThatCount) {
  const GameDescriptor sprint{"game", "sprint", std::nullopt, "{}"};
  for (const std::int64_t cost : {300, 100, 200}) {
    save_game({.is_over = true, .win_cost = cost}, sprint);
  }
  save_game({.is_over = true}, sprint);
  save_game({.is_over = true, .is_assisted = true, .win_cost = 1}, sprint);
  save_game({.is_over = true, .win_cost = 2}, sprint, {.is_practice = true});
  save_game({.is_over = true, .win_cost = 3}, {"game", "sprint custom 1", std::nullopt, "{}"});
  EXPECT_THAT(load_values(load_top_wins, "sprint"), ElementsAre(100, 200, 300));
}

TEST_F(StoredRecordsTest, ImportAddsEachSessionsPlayTimeOnce) {
  const test::TempDirectory other_directory;
  const std::filesystem::path export_path = other_directory / "export.db";
  Store other_store{other_directory.get_path(), AccessMode::read_write};
  const PlaySession other_session{other_store.generate_id(), "game", "classic"};
  const auto import_other_store = [&] {
    ASSERT_TRUE(other_store.run_blocking(export_save, export_path));
    ASSERT_TRUE(store.run_blocking(import_save, export_path));
  };
  add_play_time_to(store, {store.generate_id(), "game", "classic"}, 100s);
  add_play_time_to(other_store, other_session, 20s);
  add_play_time_to(other_store, {other_store.generate_id(), "game", "daily"}, 7s);
  import_other_store();
  import_other_store();
  EXPECT_THAT(store.read_blocking(load_play_times, "game"), ElementsAre(Pair("classic", 120s), Pair("daily", 7s)));

  add_play_time_to(other_store, other_session, 3s);
  import_other_store();
  ASSERT_TRUE(store.run_blocking(export_save, export_path));
  ASSERT_TRUE(other_store.run_blocking(import_save, export_path));
  for (Store* merged_store : {&store, &other_store}) {
    EXPECT_EQ(merged_store->read_blocking(load_play_times, "game").at("classic"), 123s);
  }
}

TEST_F(StoredRecordsTest, UndoingAResetAddsTheEarlierPlayTimeToTheLater) {
  add_play_time_to(store, {store.generate_id(), "game", "classic"}, 100s);
  ASSERT_TRUE(store.run_blocking(reset_progress, "game", "settings", kRecordsDate));
  EXPECT_THAT(store.read_blocking(load_play_times, "game"), IsEmpty());
  add_play_time_to(store, {store.generate_id(), "game", "classic"}, 5s);
  ASSERT_TRUE(store.run_blocking(undo_reset));
  EXPECT_EQ(store.read_blocking(load_play_times, "game").at("classic"), 105s);
}

TEST_F(StoredRecordsTest, ExtremeTotalsCanBeSummedOverAllVariants) {
  constexpr std::int64_t kMaxValue = std::numeric_limits<std::int64_t>::max();
  constexpr int kMaxVariantCount = 1000;
  save_game(make_finished_status(1));
  store.write([&](Connection& connection) {
    connection.execute_sql("UPDATE records SET played = ?1, finished = -?1, total_score = ?1", kMaxValue);
  });
  const VariantStats stats = store.read_blocking(load_single_variant_stats, "game", "classic/4");
  EXPECT_LE(stats.played_count, kMaxValue / kMaxVariantCount);
  EXPECT_LE(stats.total_score, kMaxValue / kMaxVariantCount);
  EXPECT_EQ(stats.finished_count, 0);
  EXPECT_EQ(stats.best, 1);
}

TEST_F(StoredRecordsTest, ResetKeepsOnlyTodaysDailyResultAndMakesItFinal) {
  const Date previous_date = kRecordsDate - std::chrono::days{1};
  save_game(make_finished_status(1), make_descriptor("daily"), {.ranked_date = previous_date});
  save_game({.score = 2, .is_started = true}, make_descriptor("daily"), {.ranked_date = kRecordsDate});
  ASSERT_TRUE(store.run_blocking(reset_progress, std::nullopt, "settings", kRecordsDate));
  const std::vector<DailyResult> results = store.read_blocking(load_daily_results, previous_date, kRecordsDate);
  ASSERT_EQ(results.size(), 1);
  EXPECT_EQ(results[0].score, 2);
  EXPECT_TRUE(results[0].is_over);
}

}  // namespace
}  // namespace brolly::storage

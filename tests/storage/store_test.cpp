#include "storage/store.hpp"

#include <thread>

#include "storage/connection.hpp"
#include "storage/daily_results.hpp"
#include "storage/sqlite_progress_store.hpp"
#include "storage/store_fixture.hpp"
#include "support/wait_until.hpp"

namespace brolly::storage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;

TEST_F(StoreTest, AsyncReadSeesEarlierWritesAndCompletesOnTheCallingThread) {
  std::atomic<int> wake_count = 0;
  store.set_wake_callback([&] { ++wake_count; });
  SavedGameWriter{store, make_descriptor()}.save_state("state", kStarted, {});
  std::optional<std::size_t> game_count;
  store.read_async([](Connection& connection) { return list_recent_game_ids(connection, "game", 0).size(); },
                   [&](std::size_t count) { game_count = count; });
  store.wait_until_idle();
  EXPECT_EQ(wake_count, 1);
  EXPECT_EQ(game_count, std::nullopt);
  EXPECT_TRUE(store.has_pending_reads());
  store.run_completions();
  EXPECT_EQ(game_count, 1);
  EXPECT_FALSE(store.has_pending_reads());
}

TEST_F(StoreTest, WritesDuringALockAreReadableAndCommitAfterIt) {
  SavedGameWriter writer{store, make_descriptor()};
  writer.save_state("before", kStarted, {});
  store.wait_until_idle();
  Connection other_process{(directory / "brolly.db").string(), SQLite::OPEN_READWRITE};
  const auto is_committed = [&] { return other_process.query_int("SELECT state = 'during 2' FROM games") == 1; };

  other_process.execute_sql("BEGIN IMMEDIATE");
  for (const char* state : {"during 1", "during 2"}) {
    writer.save_state(state, kStarted, {});
    EXPECT_THAT(load_states(store), ElementsAre(state));
  }
  EXPECT_TRUE(test::wait_until([&] { return !store.is_saving(); }));
  EXPECT_THAT(store.drain_errors(), ElementsAre(testing::Field(&SaveError::kind, SaveError::Kind::write_failed)));
  EXPECT_FALSE(is_committed());

  other_process.execute_sql("COMMIT");
  EXPECT_TRUE(test::wait_until([&] { return store.is_saving(); }));
  EXPECT_TRUE(is_committed());
  EXPECT_THAT(store.drain_errors(), IsEmpty());
}

TEST(ConcurrentStoresTest, StartedTogetherWithoutASaveLoseNoIncrement) {
  const test::TempDirectory directory;
  const auto collect_coins = [&] {
    Store store{directory.get_path(), AccessMode::read_write};
    SqliteProgressStore progress{store, "game"};
    for (int coin = 0; coin < 200; ++coin) {
      progress.increment_counter("coins", 1);
    }
  };
  {
    const std::jthread first_process{collect_coins};
    const std::jthread second_process{collect_coins};
  }
  Store store{directory.get_path(), AccessMode::read_only};
  EXPECT_THAT(store.read_blocking(load_progress, "game", std::vector<std::string>{}).counters,
              ElementsAre(Pair("coins", 400)));
}

TEST_F(StoreTest, SqlSyntaxInAStringIsStoredVerbatim) {
  const std::string text = "'); DROP TABLE notes; --\"%s";
  SqliteProgressStore{store, "game"}.set_string(text, text);
  EXPECT_THAT(store.read_blocking(load_progress, "game", std::vector{text}).strings, ElementsAre(Pair(text, text)));
}

TEST_F(StoreTest, DailyResultIsFinalWhenTheFirstAttemptEnds) {
  const Date date = parse_date("2027-03-10");
  store.write([date](Connection& connection) {
    save_daily_result(connection, {date, "game", SavedGameId{1}, 10, false});
    save_daily_result(connection, {date, "game", SavedGameId{2}, 500, true});
    save_daily_result(connection, {date, "game", SavedGameId{1}, 20, true});
    save_daily_result(connection, {date, "game", SavedGameId{1}, 900, true});
  });
  EXPECT_THAT(store.read_blocking(load_daily_results, date, date),
              ElementsAre(testing::Field(&DailyResult::score, 20)));
}

TEST_F(StoreTest, UsesWriteAheadLogWithNormalSynchronisation) {
  const auto query_pragma = [](Connection& connection, const char* sql) {
    return connection.get_database().execAndGet(sql).getString();
  };
  EXPECT_EQ(store.read_blocking(query_pragma, "PRAGMA journal_mode"), "wal");
  EXPECT_EQ(store.read_blocking(query_pragma, "PRAGMA synchronous"), "1") << "1 is NORMAL";
}

}  // namespace
}  // namespace brolly::storage

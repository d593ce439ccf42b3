#include "storage/transfer.hpp"

#include "storage/save_model.hpp"
#include "storage/variant_stats.hpp"
#include "support/faulty_vfs.hpp"

namespace brolly::storage {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

class TransferTest : public StoreTest {
 public:
  test::TempDirectory other_directory;
  Store other_store{other_directory.get_path(), AccessMode::read_write};
  fs::path export_path = other_directory / "export 100% #é.db";
};

TEST_F(TransferTest, ImportIntoAnEmptySaveGivesTheExportedProgress) {
  play_games(other_store, 0, 10);
  EXPECT_EQ(other_store.run_blocking(export_save, export_path), 10);
  EXPECT_EQ(store.run_blocking(import_save, export_path), 10);
  EXPECT_EQ(store.read_blocking(dump_progress), get_expected_progress(0, 10));
}

TEST_F(TransferTest, ImportMergesAndIsIdempotent) {
  play_games(store, 0, 3);
  play_games(other_store, 40, 45);
  ASSERT_TRUE(other_store.run_blocking(export_save, export_path));
  EXPECT_EQ(store.run_blocking(import_save, export_path), 5);
  ProgressDump merged = store.read_blocking(dump_progress);
  EXPECT_EQ(load_states(store).size(), 8);
  EXPECT_EQ(merged["counter gamemoves"], "15") << "the greater counter, not the sum";
  const VariantStats stats = store.read_blocking(load_single_variant_stats, "game", "levels/0");
  EXPECT_EQ(std::tuple(stats.best, stats.played_count, stats.total_score), std::tuple(402, 2, 404));

  EXPECT_EQ(store.run_blocking(import_save, export_path), 0);
  EXPECT_EQ(store.read_blocking(dump_progress), merged);
}

TEST_F(TransferTest, ImportKeepsSettingsAndTheBetterGhost) {
  for (const auto& [owner, score] : {std::pair{&store, 1}, {&other_store, 2}}) {
    SqliteProgressStore progress{*owner, "game"};
    progress.set_string("volume", std::to_string(score));
    progress.set_string("ghost", std::to_string(score));
    progress.update_counter_max("ghost/score", score);
  }
  ASSERT_TRUE(other_store.run_blocking(export_save, export_path));
  ASSERT_TRUE(store.run_blocking(import_save, export_path));
  ProgressDump merged = store.read_blocking(dump_progress);
  EXPECT_EQ(merged["string gamevolume"], "1");
  EXPECT_EQ(merged["string gameghost"], "2");
}

TEST_F(TransferTest, GameContinuedElsewhereIsUpdatedAndOneContinuedOnBothSidesBecomesTwo) {
  const auto continue_game = [](Store& owner, const std::vector<std::string>& states, std::chrono::seconds time) {
    const SavedGameRow row = *owner.read_blocking(load_last_played_game, "game");
    SavedGameWriter writer{owner, row, {}};
    for (const std::string& state : states) {
      writer.save_state(state, kStarted, std::chrono::sys_seconds{time});
    }
  };
  const auto transfer_save = [&](Store& from, Store& to) {
    return from.run_blocking(export_save, export_path) && to.run_blocking(import_save, export_path);
  };
  SavedGameWriter{store, make_descriptor()}.save_state("1", kStarted, {});
  ASSERT_TRUE(transfer_save(store, other_store));
  continue_game(other_store, {"2"}, 1s);
  ASSERT_TRUE(transfer_save(other_store, store));
  EXPECT_THAT(load_states(store), UnorderedElementsAre("2"));

  continue_game(store, {"3", "4"}, 2s);
  continue_game(other_store, {"5"}, 3s);
  for (int repetition = 0; repetition < 2; ++repetition) {
    ASSERT_TRUE(transfer_save(other_store, store));
    EXPECT_THAT(load_states(store), UnorderedElementsAre("4", "5"));
  }
}

TEST_F(TransferTest, FormatOneSaveImports) {
  fs::copy_file(BROLLY_TESTS "/storage/formats/1.db", export_path);
  EXPECT_GT(store.run_blocking(import_save, export_path).value(), 5);
  EXPECT_EQ(store.read_blocking(load_single_variant_stats, "2048", "classic/3").best, 180);
}

TEST_F(TransferTest, InvalidImportIsRefusedWithItsCauseAndChangesNothing) {
  play_games(other_store, 0, 10);
  const auto execute_sql = [&](const char* sql) { SQLite::Database{export_path, SQLite::OPEN_READWRITE}.exec(sql); };
  const std::vector<std::pair<std::string, std::function<void()>>> cases{
      {"damaged", [&] { zero_page(export_path, 3); }},
      {"damaged", [&] { fs::resize_file(export_path, 5 * kPageSize); }},
      {"damaged", [&] { execute_sql("UPDATE counters SET value = 'many'"); }},
      {"newer release", [&] { execute_sql("PRAGMA user_version = 99"); }},
      {"not a Brolly Arcade save", [&] { std::ofstream{export_path} << std::string(200, 'x'); }},
      {"not a Brolly Arcade save", [&] { fs::resize_file(export_path, 0); }},
      {"not a Brolly Arcade save", [&] { execute_sql("DROP TABLE visits; CREATE VIEW visits AS SELECT 1"); }},
      {"the limit is", [&] { fs::resize_file(export_path, kMaxImportBytes + 1); }},
      {"No such file", [&] { fs::remove(export_path); }}};
  for (const auto& [cause, damage_file] : cases) {
    ASSERT_TRUE(other_store.run_blocking(export_save, export_path));
    damage_file();
    EXPECT_THAT(store.run_blocking(import_save, export_path).error_or("accepted"), HasSubstr(cause));
    EXPECT_THAT(store.read_blocking(dump_progress), testing::IsEmpty());
  }
}

TEST_F(TransferTest, ExportRefusesToOverwriteTheSaveAndReportsABadPath) {
  play_game(store, 0);
  EXPECT_THAT(store.run_blocking(export_save, directory / "brolly.db").error_or(""), HasSubstr("the save itself"));
  EXPECT_THAT(store.run_blocking(export_save, directory / "missing/a.db").error_or(""), HasSubstr("missing/a.db"));
  EXPECT_TRUE(store.is_saving());
}

TEST_F(TransferTest, ExportOfAnUnreadableSaveLeavesAnEarlierExportUnchanged) {
  populate_save(directory / "closed", 0, 3);
  std::ofstream{export_path} << "earlier";
  test::FaultyVfs vfs;
  Store reader{directory / "closed", AccessMode::read_only};
  reader.wait_until_idle();
  vfs.inject_fault(test::FaultyVfs::Fault::read_error, 0, 3);
  EXPECT_THAT(reader.run_blocking(export_save, export_path).error_or(""), HasSubstr("cannot be read"));
  EXPECT_EQ(file_size(export_path), 7);
}

TEST_F(TransferTest, ResetsClearOneGameOrAllAndCanBeUndoneTogether) {
  play_game(store, 0, "first");
  play_game(store, 1, "second");
  SqliteProgressStore{store, "settings"}.set_string("volume", "5");
  const ProgressDump before = store.read_blocking(dump_progress);
  EXPECT_FALSE(store.run_blocking(can_undo_reset));

  ASSERT_TRUE(store.run_blocking(reset_progress, "first", "settings", Date{}));
  ProgressDump after = store.read_blocking(dump_progress);
  EXPECT_FALSE(after.contains("counter firstmoves") || after.contains("game slot0 1"));
  EXPECT_TRUE(after.contains("counter secondmoves") && after.contains("game slot1 1") && after.contains("visit 20000"));

  ASSERT_TRUE(store.run_blocking(reset_progress, std::nullopt, "settings", Date{}));
  EXPECT_EQ(store.read_blocking(dump_progress), (ProgressDump{{"string settingsvolume", "5"}}));

  ASSERT_TRUE(store.run_blocking(undo_reset));
  EXPECT_EQ(store.read_blocking(dump_progress), before);
  EXPECT_FALSE(store.run_blocking(can_undo_reset));
}

/// Has a daily attempt in progress, on the day of the resets.
class DailyResetTest : public TransferTest {
 public:
  DailyResetTest() {
    SavedGameWriter{store, make_descriptor("daily")}.save_state("[1]", kStarted, {}, {.ranked_date = Date{}});
  }

  void reset_game(const std::string& game_id) {
    ASSERT_TRUE(store.run_blocking(reset_progress, game_id, "settings", Date{}));
  }
  [[nodiscard]] bool is_result_final() {
    return store.read_blocking(load_daily_result, Date{}, std::string{"game"}).value().is_over;
  }
};

TEST_F(DailyResetTest, UndoReopensTheAttemptAfterOneResetOrTwo) {
  for (const int reset_count : {1, 2}) {
    for (int index = 0; index < reset_count; ++index) {
      reset_game("game");
    }
    EXPECT_TRUE(is_result_final());
    ASSERT_TRUE(store.run_blocking(undo_reset));
    EXPECT_FALSE(is_result_final()) << reset_count;
    EXPECT_THAT(load_states(store), UnorderedElementsAre("[1]"));
  }
}

TEST_F(DailyResetTest, AttemptStaysFinalIfItsChallengeWasPractisedAfterTheReset) {
  reset_game("game");
  SavedGameWriter{store, make_descriptor("daily")}.save_state("[2]", kStarted, {});
  ASSERT_TRUE(store.run_blocking(undo_reset));
  EXPECT_TRUE(is_result_final());
}

TEST_F(DailyResetTest, UndoOfAnotherGamesResetDoesNotReopenAForfeitedAttempt) {
  reset_game("other");
  store.write([](Connection& connection) { finalise_daily_result(connection, Date{}, "game"); });
  ASSERT_TRUE(store.run_blocking(undo_reset));
  EXPECT_TRUE(is_result_final());
}

TEST_F(TransferTest, RecoveryDoesNotRevertAReset) {
  play_games(store, 0, 3);
  ASSERT_TRUE(store.run_blocking(reset_progress, std::nullopt, "settings", Date{}));
  zero_page(directory / "brolly.db", 0);
  EXPECT_THAT(store.read_blocking(dump_progress), testing::IsEmpty());
}

}  // namespace
}  // namespace brolly::storage

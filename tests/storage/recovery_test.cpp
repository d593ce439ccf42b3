// A save that is corrupt, deleted or replaced, or that lies on an unusual file system.

#include <fstream>
#include <thread>

#include "core/files.hpp"
#include "storage/database_file.hpp"
#include "storage/recovery_fixture.hpp"
#include "storage/save_model.hpp"
#include "storage/transfer.hpp"
#include "support/faulty_vfs.hpp"
#include "support/wait_until.hpp"

namespace brolly::storage {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;
using testing::Field;
using testing::IsEmpty;
using Fault = test::FaultyVfs::Fault;

std::string read_bytes(const fs::path& path) { return read_file(path, 1 << 26); }

TEST_F(RecoveryTest, ExitWritesThreeVerifiedSnapshotsAndRotatesThemByAge) {
  populate_save(data_path, 0, 2);
  const auto now = fs::file_time_type::clock::now();
  fs::last_write_time(data_path / "backups/daily.db", now - 25h);
  fs::last_write_time(data_path / "backups/weekly.db", now - 25h);
  populate_save(data_path, 2, 4);
  for (const auto& [name, game_count] : {std::pair{"latest.db", 4}, {"daily.db", 4}, {"weekly.db", 2}}) {
    EXPECT_EQ(dump_progress(*open_for_reading(data_path / "backups" / name)), get_expected_progress(0, game_count))
        << name;
  }
}

TEST_F(RecoveryTest, NothingIsLostWhicheverPageIsZeroedOrWhereverTheFileIsTruncated) {
  populate_save(data_path, 0, 80);
  const ProgressDump expected = get_expected_progress(0, 80);
  ASSERT_GT(get_page_count(), 20);
  for (std::size_t index = 0; index < 2 * get_page_count(); ++index) {
    const auto copy = copy_save();
    const fs::path path = *copy / "brolly.db";
    index % 2 == 0 ? zero_page(path, index / 2) : fs::resize_file(path, index / 2 * kPageSize);
    const std::string damaged_bytes = read_bytes(path);
    ASSERT_EQ(load_progress_dump(copy->get_path(), AccessMode::read_only), expected) << index;
    ASSERT_TRUE(read_bytes(path) == damaged_bytes) << "a read-only store changed the file";

    Store store{copy->get_path(), AccessMode::read_write};
    ASSERT_EQ(store.read_blocking(dump_progress), expected) << index;
    for (const SaveError& error : store.drain_errors()) {
      EXPECT_THAT(error.lost_data, IsEmpty()) << index;
      EXPECT_TRUE(error.kind == SaveError::Kind::missing || read_bytes(error.path) == damaged_bytes) << index;
    }
  }
}

// SQLite reads no table unless it can read the whole schema, so a second page of it would be a second point of failure.
TEST_F(RecoveryTest, SchemaFitsOnTheFirstPageOfANewAndOfAMigratedSave) {
  const fs::path migrated_path = directory / "migrated/brolly.db";
  fs::create_directory(migrated_path.parent_path());
  fs::copy_file(BROLLY_TESTS "/storage/formats/1.db", migrated_path);
  for (const fs::path& path : {database_path, migrated_path}) {
    populate_save(path.parent_path(), 0, 1);
    const auto read_schema_length = [&] {
      return open_for_salvage(path)->query_int("SELECT sum(length(sql || '')) FROM sqlite_schema");
    };
    const auto expected_length = read_schema_length();
    ASSERT_GT(expected_length, 0);
    fs::resize_file(path, kPageSize);
    EXPECT_NO_THROW(EXPECT_EQ(read_schema_length(), expected_length)) << "shorten the statements in schema.cpp";
  }
}

TEST_F(RecoveryTest, WithAnOldSnapshotEveryLossIsNamedAndNoSnapshotValueIsLost) {
  populate_save(data_path, 0, 30);
  fs::copy_file(data_path / "backups/latest.db", directory / "old.db");
  populate_save(data_path, 30, 80);
  fs::copy_file(directory / "old.db", data_path / "backups/latest.db", fs::copy_options::overwrite_existing);
  fs::remove(data_path / "backups/up-to-date");
  const ProgressDump in_snapshot = get_expected_progress(0, 30);
  const ProgressDump expected = get_expected_progress(0, 80);
  const std::map<std::string, std::set<DataKind>> kinds{
      {"counter", {DataKind::counters}},    {"string", {DataKind::strings}},
      {"record", {DataKind::records}},      {"daily", {DataKind::daily_results}},
      {"visit", {DataKind::daily_results}}, {"game", {DataKind::games, DataKind::steps}}};
  for (std::size_t page = 0; page < get_page_count(); ++page) {
    const auto copy = copy_save();
    zero_page(*copy / "brolly.db", page);
    Store store{copy->get_path(), AccessMode::read_write};
    ProgressDump actual = store.read_blocking(dump_progress);
    const std::vector<SaveError> errors = store.drain_errors();
    for (const auto& [key, value] : expected) {
      ASSERT_TRUE(actual.contains(key) || !in_snapshot.contains(key)) << key << " on page " << page;
      const bool is_named = !errors.empty() &&
                            std::ranges::any_of(kinds.at(key.substr(0, key.find(' '))),
                                                [&](DataKind kind) { return errors.front().lost_data.contains(kind); });
      ASSERT_TRUE(actual[key] == value || is_named) << key << " on page " << page;
    }
    EXPECT_LE(errors.empty() || page == 0 ? 0 : errors.front().lost_data.size(), 1) << page;
  }
}

TEST_F(RecoveryTest, CorruptLatestSnapshotFallsBackToTheDailyOne) {
  populate_save(data_path, 0, 5);
  zero_page(data_path / "backups/latest.db", 1);
  zero_page(database_path, 0);
  EXPECT_EQ(load_progress_dump(data_path), get_expected_progress(0, 5));
}

TEST_F(RecoveryTest, FileDeletedBetweenRunsIsRestoredAndReported) {
  populate_save(data_path, 0, 5);
  fs::remove(database_path);
  Store store{data_path, AccessMode::read_write};
  EXPECT_EQ(store.read_blocking(dump_progress), get_expected_progress(0, 5));
  EXPECT_THAT(store.drain_errors(), ElementsAre(Field(&SaveError::kind, SaveError::Kind::missing)));
}

TEST_F(RecoveryTest, CopyPutBackBesideAStaleLogOpens) {
  populate_save(directory / "other", 100, 160);
  Store killed{data_path, AccessMode::read_write};
  play_games(killed, 0, 5);
  killed.wait_until_idle();
  const auto copy = copy_save();
  fs::copy_file(directory / "other/brolly.db", *copy / "brolly.db", fs::copy_options::overwrite_existing);
  fs::last_write_time(*copy / "brolly.db", fs::file_time_type::clock::now() - 24h);
  for (const AccessMode mode : {AccessMode::read_only, AccessMode::read_write}) {
    const ProgressDump actual = load_progress_dump(copy->get_path(), mode);
    for (const auto& [key, value] : get_expected_progress(100, 160)) {
      ASSERT_TRUE(actual.contains(key)) << key;
    }
  }
}

// NTFS can set a file's modification time as late as the end of the killed process that wrote it.
TEST_F(RecoveryTest, LateModificationTimeAfterAKillChangesNothing) {
  populate_save(data_path, 0, 3);
  Store killed{data_path, AccessMode::read_write};
  play_games(killed, 3, 8);
  killed.wait_until_idle();
  const auto copy = copy_save();
  fs::last_write_time(*copy / "brolly.db", fs::file_time_type::clock::now() + 1min);
  Store store{copy->get_path(), AccessMode::read_write};
  EXPECT_EQ(store.read_blocking(dump_progress), get_expected_progress(0, 8));
  EXPECT_THAT(store.drain_errors(), IsEmpty());
}

TEST_F(RecoveryTest, ReadOnlySnapshotThatAScannerHasOpenIsReplaced) {
  populate_save(data_path, 0, 2);
  const fs::path snapshot_path = data_path / "backups/latest.db";
  fs::permissions(snapshot_path, fs::perms::owner_read);
  std::ifstream scanner{snapshot_path};
  const std::jthread closer{[&] {
    std::this_thread::sleep_for(200ms);
    scanner.close();
  }};
  populate_save(data_path, 2, 4);
  EXPECT_EQ(dump_progress(*open_for_reading(snapshot_path)), get_expected_progress(0, 4));
}

TEST_F(RecoveryTest, FileSystemWithoutSharedMemorySaves) {
  populate_save(data_path, 0, 2);
  {
    test::FaultyVfs vfs;
    vfs.inject_fault(Fault::no_shared_memory);
    for (int index = 2; index < 4; ++index) {
      Store store{data_path, AccessMode::read_write};
      play_game(store, index);
      EXPECT_TRUE(store.run_blocking(flush_progress));
      EXPECT_THAT(store.drain_errors(), IsEmpty());
    }
    EXPECT_GT(vfs.get_injected_count(), 0);
  }
  EXPECT_EQ(load_progress_dump(data_path), get_expected_progress(0, 4));
}

TEST_F(RecoveryTest, SavingResumesByItselfAfterAFaultAtStart) {
  for (const Fault fault : {Fault::read_error, Fault::write_error, Fault::disk_full}) {
    fs::remove_all(data_path);
    populate_save(data_path, 0, 2);
    test::FaultyVfs vfs;
    vfs.inject_fault(fault);
    Store store{data_path, AccessMode::read_write};
    play_game(store, 2);
    EXPECT_FALSE(store.run_blocking(flush_progress));
    EXPECT_FALSE(store.is_saving());
    vfs.inject_fault(Fault::none);
    EXPECT_TRUE(test::wait_until([&] { return store.is_saving(); }));
    EXPECT_EQ(load_progress_dump(data_path, AccessMode::read_only), get_expected_progress(0, 3));
  }
}

/// tests/soak/storage-faults runs this with BROLLY_FAULT_RUNS=1000.
TEST(StorageFaultTest, RandomFaultsLoseNothing) {
  constexpr int kLaunchCount = 3;
  constexpr int kGamesPerLaunch = 6;
  const char* run_count_text = std::getenv("BROLLY_FAULT_RUNS");  // NOLINT(concurrency-mt-unsafe): no thread sets it
  const ProgressDump expected = get_expected_progress(0, kLaunchCount * kGamesPerLaunch);
  test::FaultyVfs vfs;
  for (int seed = 0; seed < (run_count_text == nullptr ? 20 : std::stoi(run_count_text)); ++seed) {
    Random random{Seed(seed)};
    const test::TempDirectory directory;
    const fs::path path = directory / "brolly.db";
    const auto inject_random_fault = [&] {
      if (std::error_code error; random.next_bool(1, 4) && fs::file_size(path, error) >= kPageSize && !error) {
        zero_page(path, random.next_int(static_cast<int>(fs::file_size(path) / kPageSize)));
      } else {
        vfs.inject_fault(static_cast<Fault>(random.next_int(5)), random.next_int(20), 1 << random.next_int(8));
      }
    };
    for (int launch = 0; launch < kLaunchCount; ++launch) {
      inject_random_fault();
      Store store{directory.get_path(), AccessMode::read_write};
      for (int game = 0; game < kGamesPerLaunch; ++game) {
        play_game(store, launch * kGamesPerLaunch + game);
        std::ignore = store.read_blocking(dump_progress);
        if (random.next_bool(1, 2)) {
          inject_random_fault();
        }
      }
      // At exit the player is asked to retry until the fault has ended.
      vfs.inject_fault(Fault::none);
      ASSERT_TRUE(store.run_blocking(flush_progress)) << "seed " << seed;
    }
    ASSERT_EQ(load_progress_dump(directory.get_path()), expected) << "seed " << seed;
  }
  EXPECT_GT(vfs.get_injected_count(), 0);
}

}  // namespace
}  // namespace brolly::storage

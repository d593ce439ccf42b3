// Recovery tests that need symbolic links, POSIX permissions, the removal of an open file, or Debian's dbstat table.

#include "storage/database_file.hpp"
#include "storage/recovery_fixture.hpp"
#include "storage/salvage.hpp"
#include "storage/transfer.hpp"
#include "support/disk_faults.hpp"

namespace brolly::storage {
namespace {

namespace fs = std::filesystem;
using testing::ElementsAre;

TEST_F(RecoveryTest, SalvageReadsTheRowsBetweenTwoCorruptPages) {
  populate_save(data_path, 0, 200);
  const auto leaves =
      open_for_reading(database_path)
          ->query_rows(
              "SELECT pageno, ncell FROM dbstat WHERE name = 'games' AND pagetype = 'leaf' ORDER BY path",
              [](Connection::Row& row) { return std::pair{row.getColumn(0).getInt(), row.getColumn(1).getInt()}; });
  ASSERT_GT(leaves.size(), 12);
  int expected_count = 200;
  for (const auto& [page_number, row_count] : {leaves.at(1), leaves.at(10)}) {
    zero_page(database_path, page_number - 1);
    expected_count -= row_count;
  }
  const SalvagedData salvaged = salvage_rows(*open_for_reading(database_path));
  EXPECT_EQ(salvaged.database->query_int("SELECT count(*) FROM games"), expected_count);
  EXPECT_THAT(salvaged.lost_data, ElementsAre(DataKind::games));
}

TEST_F(RecoveryTest, NothingIsLostWhenTheFileOrDirectoryChangesDuringPlay) {
  const fs::path old_copy = directory / "old.db";
  const std::vector<std::pair<std::string, std::function<void()>>> changes{
      {"delete file", [&] { fs::remove(database_path); }},
      {"delete directory", [&] { fs::remove_all(data_path); }},
      {"move file", [&] { fs::rename(database_path, directory / "moved.db"); }},
      {"move directory", [&] { fs::rename(data_path, directory / "moved"); }},
      {"rename over file", [&] { fs::rename(old_copy, database_path); }},
      {"copy over file", [&] { fs::copy_file(old_copy, database_path, fs::copy_options::overwrite_existing); }},
      {"truncate file", [&] { fs::resize_file(database_path, 0); }}};
  for (const auto& [name, apply_change] : changes) {
    for (const int end_index : {40, 45}) {
      fs::remove_all(directory.get_path());
      populate_save(data_path, 0, 3);
      fs::copy_file(database_path, old_copy);
      populate_save(data_path, 3, 30);
      {
        Store store{data_path, AccessMode::read_write};
        play_games(store, 30, 40);
        store.wait_until_idle();
        apply_change();
        play_games(store, 40, end_index);
      }
      fs::remove_all(data_path / "backups");
      EXPECT_EQ(load_progress_dump(data_path), get_expected_progress(0, end_index)) << name << ", " << end_index;
    }
  }
}

TEST_F(RecoveryTest, SymlinkedDatabaseIsRecoveredAtItsTarget) {
  fs::create_directories(data_path);
  fs::create_symlink("../target.db", database_path);
  populate_save(data_path, 0, 5);
  zero_page(directory / "target.db", 0);
  populate_save(data_path, 5, 6);
  EXPECT_TRUE(fs::is_symlink(database_path));
  EXPECT_EQ(dump_progress(*open_for_reading(directory / "target.db")), get_expected_progress(0, 6));
}

TEST_F(RecoveryTest, ReadOnlySidecarFilesDoNotStopSaving) {
  populate_save(data_path, 0, 2);
  for (const char* name : {"brolly.db-shm", "brolly.db-wal"}) {
    std::ofstream{data_path / name}.close();
    fs::permissions(data_path / name, fs::perms::owner_read);
  }
  // This also subjects root to file permissions.
  const test::TempDirectory unused;
  const test::ReadOnlyDirectory permission_checks{unused.get_path()};
  Store store{data_path, AccessMode::read_write};
  play_game(store, 2);
  EXPECT_TRUE(store.run_blocking(flush_progress));
}

}  // namespace
}  // namespace brolly::storage

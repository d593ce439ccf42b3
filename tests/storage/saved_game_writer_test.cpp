#include "storage/saved_game_writer.hpp"

#include "core/random.hpp"
#include "storage/connection.hpp"
#include "storage/store_fixture.hpp"
#include "storage/variant_stats.hpp"
#include "support/property.hpp"
#include "support/storage_stall.hpp"

namespace brolly::storage {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::Optional;
using testing::UnorderedElementsAre;

/// Resumes the game at `recent_index` among the recent games.
std::unique_ptr<SavedGameWriter> resume_game(Store& store, int recent_index = 0) {
  const SavedGameRow row = store.read_blocking(test::load_started_games, "game").at(recent_index);
  return std::make_unique<SavedGameWriter>(store, row, store.read_blocking(load_last_steps, row.id));
}

void finish_loads(Store& store) {
  store.wait_until_idle();
  store.run_completions();
}

/// Retries as a screen would in later frames. One load may be pending before the one for this range starts.
StepLog::Steps wait_for_steps(Store& store, StepLog& log, std::int64_t first, std::int64_t last) {
  for (int attempt = 0; attempt < 2 && !log.read_steps(first, last); ++attempt) {
    finish_loads(store);
  }
  return log.read_steps(first, last).value();
}

void save_game_with_steps(Store& store, int step_count) {
  SavedGameWriter writer{store, make_descriptor()};
  for (int index = 0; index < step_count; ++index) {
    writer.write_step(index, std::to_string(index));
  }
  writer.save_state("state", kStarted, {});
}

TEST_F(StoreTest, KeepsEveryUnfinishedGameAndTheLastTwentyFinished) {
  for (int index = 0; index < 60; ++index) {
    SavedGameWriter{store, make_descriptor()}.save_state(
        std::to_string(index), {.score = index, .is_over = index >= 30, .is_started = true}, {});
  }
  SavedGameWriter{store, make_descriptor()}.save_state("new", {}, {});
  const std::vector<std::string> states = load_states(store);
  EXPECT_EQ(states.size(), 30 + kMaxFinishedGameCount);
  EXPECT_EQ(states.front(), "59");
  EXPECT_EQ(states.back(), "0");
  EXPECT_EQ(store.read_blocking(load_recent_scores, "game", "classic/4").front(), 30)
      << "a pruned game keeps its score";
  EXPECT_EQ(store.read_blocking(load_single_variant_stats, "game", "classic/4").played_count, 60);
}

TEST_F(StoreTest, SeparatesBestScoresByVariantAndAssistance) {
  SavedGameWriter writer{store, make_descriptor()};
  writer.save_state("a", {.score = 100, .is_started = true}, {});
  writer.save_state("b", {.score = 300, .is_over = true, .is_started = true, .is_assisted = true}, {});
  SavedGameWriter{store, make_descriptor("classic/5")}.save_state("c", {.score = 9000, .is_started = true}, {});
  const VariantStats stats = store.read_blocking(load_single_variant_stats, "game", "classic/4");
  EXPECT_EQ(std::tuple(stats.best, stats.assisted_best, stats.played_count, stats.finished_count, stats.total_score),
            std::tuple(100, 300, 1, 1, 300));
}

TEST_F(StoreTest, StepLogMatchesInMemoryLogAcrossResumesAndForks) {
  EXPECT_PROPERTY([&](std::uint64_t seed) {
    Random random{Seed{seed}};
    InMemoryStepLog expected;
    auto writer = std::make_unique<SavedGameWriter>(store, make_descriptor());
    int step_count = 0;
    for (int round = 0; round < 12; ++round) {
      step_count -= random.next_bool(1, 3) ? random.next_int(step_count + 1) : 0;
      const int end_index = step_count + (random.next_bool(1, 30) ? 2500 : random.next_int_in_range(1, 3));
      for (; step_count < end_index; ++step_count) {
        expected.write_step(step_count, std::format("{} {}", round, step_count));
        writer->write_step(step_count, std::format("{} {}", round, step_count));
      }
      if (random.next_bool(1, 8)) {
        writer->fork_save();
      }
      writer->save_state(std::to_string(round), kStarted, {});
      if (random.next_bool(1, 3)) {
        writer = resume_game(store);
      }
      const int first = random.next_int(step_count);
      RC_ASSERT(wait_for_steps(store, *writer, first, step_count + 5) == *expected.read_steps(first, step_count + 5));
    }
  });
}

TEST_F(StoreTest, ReadingBackwardsNeverMissesTheCache) {
  constexpr int kStepCount = 4000;
  save_game_with_steps(store, kStepCount);
  const auto writer = resume_game(store);
  EXPECT_EQ(resume_game(store)->read_steps(0, 1), std::nullopt) << "a resume must not load the whole log";
  for (int index = kStepCount - 1; index >= 0; --index) {
    ASSERT_THAT(writer->read_steps(index, index + 1), Optional(ElementsAre(std::to_string(index))));
    writer->save_state(std::format("undone to {}", index), kStarted, {});
    if (index % 100 == 0) {
      finish_loads(store);
    }
  }
}

TEST_F(StoreTest, StepsBeforeAMissingOneAreUnavailable) {
  save_game_with_steps(store, 10);
  store.write([](Connection& connection) { connection.execute_sql("DELETE FROM history WHERE step = 7"); });
  const auto writer = resume_game(store);
  EXPECT_THAT(wait_for_steps(store, *writer, 7, 8), IsEmpty());
  EXPECT_THAT(wait_for_steps(store, *writer, 8, 20), ElementsAre("8", "9"));
}

TEST_F(StoreTest, ForkKeepsTheStepsOfBothGames) {
  SavedGameWriter writer{store, make_descriptor()};
  writer.write_step(0, "left");
  writer.write_step(1, "up");
  writer.save_state("original", kStarted, {});
  writer.fork_save();
  writer.write_step(1, "down");
  writer.save_state("fork", kStarted, {});
  EXPECT_THAT(load_states(store), ElementsAre("fork", "original"));
  EXPECT_THAT(resume_game(store, 0)->read_steps(0, 9), Optional(ElementsAre("left", "down")));
  EXPECT_THAT(resume_game(store, 1)->read_steps(0, 9), Optional(ElementsAre("left", "up")));
}

TEST_F(StoreTest, TwoProcessesPlayingOneGameEachKeepACopy) {
  SavedGameWriter first_writer{store, make_descriptor()};
  first_writer.save_state("start", kStarted, {});
  store.wait_until_idle();
  Store second_store{directory.get_path(), AccessMode::read_write};
  const auto second_writer = resume_game(second_store);
  for (int move = 1; move <= 3; ++move) {
    second_writer->save_state(std::format("second {}", move), {.score = 50, .is_started = true}, {});
    second_store.wait_until_idle();
    first_writer.save_state(std::format("first {}", move), {.score = 20, .is_started = true}, {});
    store.wait_until_idle();
  }
  EXPECT_THAT(load_states(store), UnorderedElementsAre("first 3", "second 3"));
  EXPECT_EQ(store.read_blocking(load_single_variant_stats, "game", "classic/4").best, 50);
}

TEST_F(StoreTest, NoWriterMethodWaitsForTheStorageThread) {
  save_game_with_steps(store, 3000);
  const auto writer = resume_game(store);
  EXPECT_TRUE(test::completes_during_storage_stall(store, [&] {
    EXPECT_THAT(writer->read_steps(2999, 3000), Optional(ElementsAre("2999")));
    EXPECT_EQ(writer->read_steps(0, 1), std::nullopt);
    writer->write_step(3000, "left");
    writer->fork_save();
    writer->save_state("moved", kStarted, {});
  }));
  EXPECT_THAT(load_states(store), ElementsAre("moved", "state"));
}

}  // namespace
}  // namespace brolly::storage

// Brushes, validation and the editor's document.

#include <gmock/gmock.h>

#include <ranges>
#include <set>

#include "core/input_error.hpp"
#include "core/random.hpp"
#include "games/match3/rules/level_brush.hpp"
#include "games/match3/rules/level_document.hpp"
#include "games/match3/rules/level_format.hpp"
#include "games/match3/rules/level_problem.hpp"
#include "games/match3/rules/notation.hpp"

namespace brolly::match3 {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

/// Returns the token of each cell that some sequence of strokes makes from a random animal.
std::set<std::string> list_paintable_tokens() {
  std::set<std::string> tokens{"."};
  for (std::vector<CellContent> pending{{kRandomAnimal}}; !pending.empty();) {
    const Board original{1, 1, pending.back()};
    pending.pop_back();
    for (const Brush& brush : get_brushes()) {
      for (const auto apply_brush : {paint_cell, erase_brush_content}) {
        Board board = original;
        apply_brush(board, {}, brush);
        if (tokens.insert(format_cell(board[{}])).second) {
          pending.push_back(board[{}]);
        }
      }
    }
  }
  return tokens;
}

/// Returns each valid cell of a level file in canonical notation, with 1 as the only burrow number.
std::set<std::string> list_level_file_tokens() {
  std::set<std::string> tokens;
  for (char symbol = '!'; symbol <= '~'; ++symbol) {
    try {
      // Each mark is also valid on its own, so an invalid prefix needs no more suffixes.
      std::vector<std::string> prefixes{format_cell(parse_cell(std::string{symbol}))};
      for (std::size_t index = 0; index < prefixes.size(); ++index) {
        for (const char* mark : {"-", "|", "*", "#", "~", "<", ">", "u1", "n1"}) {
          try {
            if (const std::string token = format_cell(parse_cell(prefixes[index] + mark));
                !std::ranges::contains(prefixes, token)) {
              prefixes.push_back(token);
            }
          } catch (const InputError&) {
            continue;
          }
        }
      }
      tokens.insert(prefixes.begin(), prefixes.end());
    } catch (const InputError&) {
      continue;
    }
  }
  return tokens;
}

Level make_level_with_layout(std::string_view layout) {
  Level level = make_blank_level();
  level.layout = parse_board_unchecked(layout);
  return level;
}

TEST(LevelBrushTest, PaletteReachesExactlyTheCellsOfLevelFiles) {
  EXPECT_EQ(list_paintable_tokens(), list_level_file_tokens());
}

TEST(LevelBrushTest, BurrowsTakeTheLowestUnusedNumberUpToTheLimit) {
  const Brush& brush = *std::ranges::find_if(get_brushes(), &CellContent::is_burrow, &Brush::content);
  Board board{2, kMaxBurrowNumber, {kRandomAnimal}};
  for (const Cell cell : board.get_cells()) {
    paint_cell(board, cell, brush);
    EXPECT_EQ(board[cell].burrow_number, cell.row == 0 ? cell.column + 1 : 0);
  }
  erase_brush_content(board, {0, 3}, brush);
  paint_cell(board, {1, 0}, brush);
  EXPECT_EQ(format_cell(board[{1, 0}]), ".u4");
}

TEST(LevelProblemTest, NamesTheCauseAndItsCells) {
  const auto expect_problem = [](std::string_view layout, const char* expected_text,
                                 const std::vector<Cell>& expected_cells) {
    const LevelProblem problem = find_level_problem(make_level_with_layout(layout)).value_or(LevelProblem{});
    EXPECT_THAT(problem.message.to_english(), HasSubstr(expected_text));
    EXPECT_EQ(problem.cells, expected_cells);
  };
  expect_problem("a a a/. . ./. . .", "three in a line", {{0, 0}, {0, 1}, {0, 2}});
  expect_problem(". . ./. . ./. o .", "egg", {{2, 1}});
  expect_problem(". .u1 ./. . ./. . .", "burrow", {{0, 1}});
  expect_problem("k . ./. . ./. . .", "cub", {{0, 0}});
  expect_problem("_ _ _/_ _ _/_ _ _", "swapped", {});
}

TEST(LevelProblemTest, AgreesWithTheParserOnRandomlyPaintedLevels) {
  Random random{Seed{5}};
  int playable_count = 0;
  for (int level_index = 0; level_index < 300; ++level_index) {
    ProgressStore progress;
    LevelDocument document;
    document.open_level(make_saved_level(make_blank_level()));
    Level level = document.get_level();
    level.layout = resize_layout(level.layout, 4, 5);
    level.goals = {{static_cast<GoalKind>(random.next_int_in_range(0, std::to_underlying(GoalKind::cub))), 3}};
    for (int stroke_index = 0; stroke_index < 6; ++stroke_index) {
      paint_cell(level.layout, {random.next_int_in_range(0, 3), random.next_int_in_range(0, 4)},
                 get_brushes()[random.next_int_in_range(0, static_cast<int>(get_brushes().size()) - 1)]);
    }
    document.apply_edit(progress, level);
    const std::optional<Level> parsed = try_parse_level(format_level(document.get_level()));
    EXPECT_EQ(parsed, find_level_problem(document.get_level()) ? std::nullopt : std::optional{document.get_level()});
    playable_count += parsed ? 1 : 0;
  }
  EXPECT_GT(playable_count, 20);
}

/// One save, as the processes that share it see it.
class LevelStorageTest : public testing::Test {
 public:
  struct RecordingStore final : ProgressStore {
    void set_string(const std::string& key, const std::string& text) override { strings[key] = text; }
    std::map<std::string, std::string> strings;
  };

  LevelStorageTest() {
    document.open_level(make_saved_level(make_blank_level()));
    set_move_limit(document, 21);
  }

  void set_move_limit(LevelDocument& edited, int move_limit,
                      LevelDocument::UndoMode undo_mode = LevelDocument::UndoMode::new_step) {
    Level level = edited.get_level();
    level.move_limit = move_limit;
    edited.apply_edit(store, level, undo_mode);
  }

  [[nodiscard]] std::vector<SavedLevel> list_levels() const { return list_saved_levels(store.strings); }
  [[nodiscard]] std::vector<int> list_move_limits() const {
    return list_levels() | std::views::transform([](const SavedLevel& saved) { return saved.level.move_limit; }) |
           std::ranges::to<std::vector>();
  }

  RecordingStore store;
  LevelDocument document;
};

TEST_F(LevelStorageTest, UnplayableLevelIsStoredWhole) {
  Level level = make_level_with_layout("a a a/k .u2 1~/o _ b*#");
  level.goals.clear();
  level.metadata = {.name = "{} \"名\"\\", .tip = "tip", .star_scores = {1, 2}, .is_hard = true};
  document.apply_edit(store, level);
  EXPECT_THAT(list_levels(), ElementsAre(testing::Field(&SavedLevel::level, level)));
}

TEST_F(LevelStorageTest, UndoRevertsAWholeStrokeAndSurvivesReopening) {
  set_move_limit(document, 22);
  set_move_limit(document, 23, LevelDocument::UndoMode::continue_step);
  document.open_level(list_levels().front());
  document.undo_edit(store);
  EXPECT_THAT(list_move_limits(), ElementsAre(21));
  document.redo_edit(store);
  EXPECT_THAT(list_move_limits(), ElementsAre(23));
}

TEST_F(LevelStorageTest, LaterEditSupersedesAndConcurrentEditsBothSurvive) {
  LevelDocument other_document;
  other_document.open_level(list_levels().front());
  set_move_limit(other_document, 30);
  EXPECT_THAT(list_move_limits(), ElementsAre(30));
  set_move_limit(document, 40);
  EXPECT_THAT(list_move_limits(), UnorderedElementsAre(30, 40));
}

TEST_F(LevelStorageTest, CorruptBranchRevealsItsParent) {
  SavedLevel branch = start_branch(list_levels().front());
  branch.level.move_limit = 50;
  store_level(store, branch);
  store.strings.at(kSavedLevelKeyPrefix + branch.revision.branch_id).resize(60);
  EXPECT_THAT(list_move_limits(), ElementsAre(21));
}

TEST_F(LevelStorageTest, RatingSetsStarScoresOnlyAfterAGameplayEdit) {
  document.update_star_scores(store, {100, 200});
  Level level = document.get_level();
  level.metadata.name = "Renamed";
  document.apply_edit(store, level);
  document.update_star_scores(store, {300, 400});
  EXPECT_THAT(list_levels().front().level.metadata.star_scores, ElementsAre(100, 200));
}

}  // namespace
}  // namespace brolly::match3

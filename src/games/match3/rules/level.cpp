#include "games/match3/rules/level.hpp"

#include <algorithm>
#include <format>
#include <functional>
#include <map>
#include <ranges>
#include <tuple>

#include "core/assets.hpp"
#include "core/field_line.hpp"
#include "core/input_error.hpp"
#include "core/parsing.hpp"
#include "core/typed_text.hpp"
#include "games/match3/rules/goal_reachability.hpp"
#include "games/match3/rules/match_detection.hpp"
#include "games/match3/rules/notation.hpp"
#include "games/match3/rules/piece_spawner.hpp"

namespace brolly::match3 {
namespace {

constexpr int kDefaultAnimalKindCount = 5;
constexpr std::array<std::string_view, 8> kFieldKeys{"name", "tip",   "moves", "animals",
                                                     "goal", "stars", "hard",  "board"};

struct SourceLine {
  int number = 0;
  std::string text;
};

/// A level file split into its `key: value` lines and the rows that follow `board:`.
struct LevelSource {
  std::map<std::string, SourceLine, std::less<>> fields;
  std::vector<SourceLine> board_rows;
  /// The lines after `board:` that start with `#`.
  std::vector<SourceLine> board_comments;
};

/// Calls `parse(line.text)`, and prefixes the line number to any InputError.
void parse_line(const SourceLine& line, const auto& parse) {
  call_with_line_number(line.number, [&] { parse(line.text); });
}

/// `line` is the normalised form of `verbatim_line`, whose punctuation a name or a tip keeps.
void add_line(LevelSource& source, const SourceLine& line, std::string_view verbatim_line) {
  const std::optional<FieldLine> field = split_field_line(verbatim_line);
  if (!field) {
    if (!source.fields.contains("board")) {
      throw InputError(std::format(R"(expected a line such as "moves: 20" or "board:", not {})", quote(line.text)));
    }
    source.board_rows.push_back(line);
    return;
  }
  const std::string key = field->key == "goals" ? "goal" : field->key;
  if (!std::ranges::contains(kFieldKeys, key)) {
    throw InputError(std::format("{} is none of name, tip, moves, animals, goal, stars, hard and board", quote(key)));
  }
  const SourceLine value{
      line.number, key == "name" || key == "tip" ? std::string{field->value} : normalise_characters(field->value)};
  if (const auto [existing, is_inserted] = source.fields.emplace(key, value); !is_inserted) {
    throw InputError(std::format("\"{}:\" is already on line {}", key, existing->second.number));
  }
  if (key == "board" && !value.text.empty()) {
    source.board_rows.push_back(value);
  }
}

LevelSource split_level_source(std::string_view text) {
  LevelSource source;
  int line_number = 0;
  for (const std::string_view line : split(text, text.contains('\n') ? '\n' : '\r')) {
    const SourceLine normalised{++line_number, std::string{trim(normalise_characters(line))}};
    parse_line(normalised, [&](std::string_view normalised_text) {
      if (line.contains('\0')) {
        throw InputError("this is not UTF-8 text, as it has a null byte; save the file as UTF-8");
      }
      if (normalised_text.starts_with('#')) {
        if (source.fields.contains("board")) {
          source.board_comments.push_back(normalised);
        }
      } else if (!normalised_text.empty()) {
        add_line(source, normalised, line);
      }
    });
  }
  for (const char* key : {"moves", "goal", "board"}) {
    if (!source.fields.contains(key)) {
      throw InputError(std::format("line {}: the level ends without a \"{}:\" line", line_number, key));
    }
  }
  return source;
}

bool is_cell_ignoring_cage(std::string_view token) {
  std::string cell = to_lower_case(token);
  std::erase(cell, '#');
  try {
    std::ignore = parse_cell(cell);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

/// Rejects a comment that may be a row whose first cell has its cage mark first. "# " before a whole row is a comment.
void validate_board_comment(std::string_view text, int column_count) {
  const Tokens tokens = split_tokens(text);
  const bool has_row_length =
      tokens.front() == "#" ? std::ssize(tokens) == column_count : std::ssize(tokens) >= kMinBoardSize;
  if (has_row_length && 2 * std::ranges::count_if(tokens, is_cell_ignoring_cage) > std::ssize(tokens)) {
    throw InputError(
        R"(this may be a row or a comment: write a cage after its animal, as in ".#", or put "# " before a whole row)");
  }
}

Board parse_layout(const LevelSource& source) {
  const std::vector<SourceLine>& rows = source.board_rows;
  const auto row_count = static_cast<int>(rows.size());
  const int column_count = rows.empty() ? 0 : static_cast<int>(split_tokens(rows.front().text).size());
  for (const SourceLine& comment : source.board_comments) {
    parse_line(comment, [&](std::string_view text) { validate_board_comment(text, column_count); });
  }
  std::vector<CellContent> contents;
  for (const SourceLine& row : rows) {
    parse_line(row, [&](std::string_view text) {
      const Tokens tokens = split_tokens(text);
      for (const std::string_view token : tokens) {
        contents.push_back(parse_cell(to_lower_case(token)));
      }
      if (std::ssize(tokens) != column_count) {
        throw InputError(std::format("this row has {} cells, but the first has {}", tokens.size(), column_count));
      }
    });
  }
  parse_line(source.fields.at("board"), [&](std::string_view) { validate_board_size(row_count, column_count); });
  Board layout{row_count, column_count};
  std::ranges::copy(contents, layout.begin());
  for (const Cell cell : layout.get_cells()) {
    parse_line(rows[cell.row], [&](std::string_view) { validate_cell_stability(layout, cell); });
  }
  parse_line(source.fields.at("board"), [&](std::string_view) { validate_routes(layout); });
  return layout;
}

AnimalKinds parse_animal_kinds(std::string_view text) {
  AnimalKinds animal_kinds;
  for (const std::string_view token : split_tokens(text)) {
    const auto kind = find_goal_kind(to_lower_case(token));
    if (!kind || !is_animal(*kind)) {
      throw InputError(std::format("{} is none of fox, chick, panda, elephant, frog, rabbit and owl", quote(token)));
    }
    if (std::ranges::contains(animal_kinds, *kind, to_goal_kind)) {
      throw InputError(std::format("{} is named twice", quote(token)));
    }
    animal_kinds.push_back(static_cast<AnimalKind>(*kind));
  }
  if (animal_kinds.size() < kMinAnimalKindCount) {
    throw InputError(std::format("name at least {} animals", kMinAnimalKindCount));
  }
  return animal_kinds;
}

Goal parse_goal(std::string_view text, const Level& level) {
  const Tokens tokens = split_tokens(text);
  const auto kind = tokens.empty() ? std::nullopt : find_goal_kind(to_lower_case(tokens.back()));
  if (!kind || tokens.size() > 2) {
    throw InputError(std::format("{} is no goal: write, say, \"20 frogs, 2 eggs, mud\"", quote(text)));
  }
  if (!is_animal(*kind) && is_goal_unreachable({*kind, 1}, level)) {
    throw InputError(std::format("the goal is {}, but the board has none", quote(text)));
  }
  if (is_obstacle(*kind)) {
    if (tokens.size() == 2 && to_lower_case(tokens.front()) != "all") {
      throw InputError(std::format("write {} with no number: all of it must be cleared", quote(tokens.back())));
    }
    return {*kind, count_goal_items(level.layout, *kind)};
  }
  const auto amount = static_cast<int>(parse_number(tokens.front(), 1, kMaxGoalAmount, "the number to collect"));
  if (is_goal_unreachable({*kind, amount}, level)) {
    throw InputError(std::format("the goal is {}, but they are not among the level's animals", quote(text)));
  }
  return {*kind, amount};
}

std::vector<Goal> parse_goals(std::string_view text, const Level& level) {
  std::vector<Goal> goals;
  const std::string list = remove_thousands_separators(text);
  for (const std::string_view goal_text : split(list, ',')) {
    if (goal_text.empty()) {
      continue;
    }
    const Goal goal = parse_goal(goal_text, level);
    if (std::ranges::contains(goals, goal.kind, &Goal::kind)) {
      throw InputError(std::format("{} is a goal twice", get_name(goal.kind)));
    }
    goals.push_back(goal);
  }
  if (goals.empty() || goals.size() > kMaxGoalCount) {
    throw InputError(std::format("a level has 1 to {} goals", kMaxGoalCount));
  }
  return goals;
}

StarScores parse_star_scores(std::string_view text) {
  const std::string list = remove_thousands_separators(text);
  const Tokens tokens = split_tokens(list);
  if (tokens.size() == 1 && list != text) {
    throw InputError(
        std::format("{} is ambiguous: it may be one score or two; give two, with a space between them", quote(text)));
  }
  if (tokens.size() != 2) {
    throw InputError("give two scores in plain digits, for the second star and the third");
  }
  const auto second = static_cast<int>(parse_number(tokens[0], 0, kMaxStarScore, "the second star's score"));
  return {second, static_cast<int>(parse_number(tokens[1], second, kMaxStarScore, "the third star's score"))};
}

void validate_playability(const Level& level) {
  Board board = level.layout;
  PieceSpawner spawner{.animal_kinds = level.animal_kinds};
  fill_board(board, spawner);
  if (!has_legal_swap(board) && !shuffle_board(board, spawner)) {
    throw InputError("no two animals on this board can be swapped");
  }
}

}  // namespace

Level parse_level(std::string_view text) {
  if (text.size() > kMaxLevelFileBytes) {
    throw InputError(std::format("the level is longer than {} bytes", kMaxLevelFileBytes));
  }
  const LevelSource source = split_level_source(text);
  const auto parse_field = [&](std::string_view key, const std::function<void(std::string_view)>& parse) {
    if (const auto found = source.fields.find(key); found != source.fields.end()) {
      parse_line(found->second, parse);
    }
  };
  Level level{.layout = parse_layout(source), .animal_kinds = get_first_animal_kinds(kDefaultAnimalKindCount)};
  parse_field("name", [&](auto value) { level.metadata.name = parse_player_text(value, kMaxLevelNameCharacters); });
  parse_field("tip", [&](auto value) { level.metadata.tip = parse_player_text(value, kMaxLevelTipCharacters); });
  parse_field("moves", [&](auto value) {
    level.move_limit = static_cast<int>(parse_number(value, 1, kMaxLevelMoveLimit, "moves"));
  });
  parse_field("animals", [&](auto value) { level.animal_kinds = parse_animal_kinds(value); });
  parse_field("goal", [&](auto value) { level.goals = parse_goals(value, level); });
  level.metadata.star_scores = {level.move_limit * 700, level.move_limit * 800};
  parse_field("stars", [&](auto value) { level.metadata.star_scores = parse_star_scores(value); });
  parse_field("hard", [&](auto value) {
    constexpr std::array<std::string_view, 2> kAnswers{"no", "yes"};
    level.metadata.is_hard = parse_choice(to_lower_case(value), kAnswers, "hard") == 1;
  });
  parse_field("board", [&](auto) { validate_playability(level); });
  return level;
}

std::optional<Level> try_parse_level(std::string_view text) {
  try {
    return parse_level(text);
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::filesystem::path get_level_path(const std::filesystem::path& assets_directory, int level_number) {
  return assets_directory / std::format("match3/levels/{:02}.txt", level_number);
}

Level load_level(const std::filesystem::path& assets_directory, int level_number) {
  if (level_number < 1 || level_number > kLevelCount) {
    throw InputError(std::format("the level must be from 1 to {}, not {}", kLevelCount, level_number));
  }
  Level level = parse_text_asset(get_level_path(assets_directory, level_number), kMaxLevelFileBytes, parse_level);
  level.metadata.number = level_number;
  return level;
}

}  // namespace brolly::match3

#include "games/match3/rules/level_format.hpp"

#include <algorithm>
#include <cstddef>
#include <format>
#include <ranges>
#include <string_view>

#include "core/parsing.hpp"
#include "games/match3/rules/notation.hpp"

namespace brolly::match3 {
namespace {

/// Returns no line for an empty `text`.
std::string format_text_line(std::string_view key, std::string text) {
  std::ranges::replace_if(text, [](char character) { return static_cast<unsigned char>(character) < ' '; }, ' ');
  return text.empty() ? "" : std::format("{}: {}\n", key, text);
}

std::string format_goal(const Goal& goal) {
  if (is_obstacle(goal.kind)) {
    return std::string{get_plural_name(goal.kind)};
  }
  const bool is_singular = goal.remaining_count == 1 || goal.kind == GoalKind::striped;
  return std::format("{} {}", goal.remaining_count, is_singular ? get_name(goal.kind) : get_plural_name(goal.kind));
}

/// Pads the cells to one width.
std::string format_layout(const Board& layout) {
  std::size_t width = 0;
  for (const CellContent& content : layout) {
    width = std::max(width, format_cell(content).size());
  }
  std::string text;
  for (const Cell cell : layout.get_cells()) {
    const std::string token = format_cell(layout[cell]);
    text += cell.column + 1 < layout.get_column_count() ? std::format("{:<{}} ", token, width) : token + '\n';
  }
  return text;
}

}  // namespace

std::string format_level(const Level& level) {
  const LevelMetadata& metadata = level.metadata;
  const auto get_animal_name = [](AnimalKind animal) { return std::string{get_name(to_goal_kind(animal))}; };
  return std::format("{}{}moves: {}\nanimals: {}\ngoal: {}\nstars: {} {}\n{}board:\n{}",
                     format_text_line("name", metadata.name), format_text_line("tip", metadata.tip), level.move_limit,
                     join(level.animal_kinds | std::views::transform(get_animal_name), " "),
                     join(level.goals | std::views::transform(format_goal), ", "), metadata.star_scores[0],
                     metadata.star_scores[1], metadata.is_hard ? "hard: yes\n" : "", format_layout(level.layout));
}

}  // namespace brolly::match3

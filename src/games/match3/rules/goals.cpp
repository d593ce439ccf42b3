#include "games/match3/rules/goals.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace brolly::match3 {
namespace {

struct GoalName {
  std::string_view singular;
  std::string_view plural;
};

/// Indexed by GoalKind.
constexpr std::array<GoalName, std::to_underlying(GoalKind::cub) + 1> kGoalNames{{
    {"fox", "foxes"},
    {"chick", "chicks"},
    {"panda", "pandas"},
    {"elephant", "elephants"},
    {"frog", "frogs"},
    {"rabbit", "rabbits"},
    {"owl", "owls"},
    {"striped", "stripes"},
    {"bomb", "bombs"},
    {"rainbow", "rainbows"},
    {"egg", "eggs"},
    {"mud", "mud"},
    {"crate", "crates"},
    {"cage", "cages"},
    {"vine", "vines"},
    {"cub", "cubs"},
}};

}  // namespace

std::string_view get_name(GoalKind kind) { return kGoalNames[std::to_underlying(kind)].singular; }

std::string_view get_plural_name(GoalKind kind) { return kGoalNames[std::to_underlying(kind)].plural; }

std::optional<GoalKind> find_goal_kind(std::string_view name) {
  const auto* found = std::ranges::find_if(
      kGoalNames, [&](const GoalName& entry) { return name == entry.singular || name == entry.plural; });
  return found == kGoalNames.end() ? std::nullopt : std::optional{static_cast<GoalKind>(found - kGoalNames.begin())};
}

bool has_goal_item(const CellContent& content, GoalKind kind) {
  const Piece& piece = content.piece;
  switch (kind) {
    case GoalKind::striped: return piece.special == SpecialKind::row || piece.special == SpecialKind::column;
    case GoalKind::bomb: return piece.special == SpecialKind::bomb;
    case GoalKind::rainbow: return piece.kind == PieceKind::rainbow;
    case GoalKind::egg: return piece.kind == PieceKind::egg;
    case GoalKind::mud: return content.mud_depth > 0;
    case GoalKind::crate: return piece.kind == PieceKind::crate;
    case GoalKind::cage: return piece.is_caged;
    case GoalKind::vine: return piece.kind == PieceKind::vine;
    case GoalKind::cub: return piece.kind == PieceKind::cub;
    default: return piece.is_animal() && to_goal_kind(piece.animal) == kind;
  }
}

int count_goal_items(const Board& board, GoalKind kind) {
  return static_cast<int>(
      std::ranges::count_if(board, [&](const CellContent& content) { return has_goal_item(content, kind); }));
}

int get_goal_delta(const Event& event, GoalKind kind) {
  if (const auto* hit = std::get_if<CellHit>(&event)) {
    return has_goal_item(hit->before, kind) && !has_goal_item(hit->after, kind) ? 1 : 0;
  }
  if (std::holds_alternative<VineSpread>(event)) {
    return kind == GoalKind::vine ? -1 : 0;
  }
  if (std::holds_alternative<CubReunited>(event)) {
    return kind == GoalKind::cub ? 1 : 0;
  }
  return std::holds_alternative<EggCollected>(event) && kind == GoalKind::egg ? 1 : 0;
}

void apply_event(Goal& goal, const Event& event) {
  goal.remaining_count = std::max(0, goal.remaining_count - get_goal_delta(event, goal.kind));
}

}  // namespace brolly::match3

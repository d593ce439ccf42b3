#include "games/twenty48/renderer/advice_text.hpp"

#include <array>
#include <utility>

#include "games/twenty48/renderer/labels.hpp"
#include "games/twenty48/renderer/tile_renderer.hpp"

namespace brolly::twenty48 {

LocalisedText format_reason(const MoveReason& reason) {
  const LocalisedText better = get_direction_label(reason.better_direction);
  const LocalisedText worse = get_direction_label(reason.worse_direction);
  const LocalisedText tile = format_tile(reason.tile);
  const LocalisedText line = std::array{tr("left column"), tr("right column"), tr("top row"),
                                        tr("bottom row")}[std::to_underlying(reason.home_edge)];
  switch (reason.kind) {
    using enum ReasonKind;
    case avoids_loss: return tr("{} is sure to leave you a move, while {} can end the game.", better, worse);
    case keeps_corner: return tr("{} keeps the {} in its corner, while {} pulls it out.", better, tile, worse);
    case takes_corner: return tr("{} gets the {} into a corner, and {} does not.", better, tile, worse);
    case opens_corner:
      return tr("{} opens a way for the {} to slide into a corner, and {} does not.", better, tile, worse);
    case avoids_forced_move:
      return tr("{} is safer: after {}, you could be forced to move the {} out of its corner.", better, worse, tile);
    case avoids_spawn_behind:
      return tr("{} is safer: {} moves the {} away, and a new tile can land behind it.", better, worse, tile);
    case merges_chain: return tr("{} merges two {}s into your chain, and {} does not.", better, tile, worse);
    case locks_line: return tr("{} fills the {} so that it cannot shift, and {} does not.", better, line, worse);
    case keeps_line_locked:
      return tr("{} leaves the {} full and unable to shift, and {} does not.", better, line, worse);
    case extends_chain:
      return tr("{} leaves a longer chain of tiles descending from the corner than {}.", better, worse);
    case merges_pair: return tr("{} merges two {}s, and {} does not.", better, tile, worse);
    case prepares_merge: return tr("{} leaves two {}s side by side to merge, and {} does not.", better, tile, worse);
    case frees_space:
      return tr_count("{1} frees more space: {0} empty cell, against {2} after {3}.",
                      "{1} frees more space: {0} empty cells, against {2} after {3}.", reason.better_empty_count,
                      better, reason.worse_empty_count, worse);
    case avoids_trapped_tile: return tr("{} is tidier: {} leaves a small tile trapped by larger ones.", better, worse);
    case stays_near_corner: return tr("{} slides toward your corner, while {} slides away from it.", better, worse);
    case groups_similar_tiles: return tr("{} leaves neighbouring tiles closer in size than {} does.", better, worse);
    case has_better_value: return tr("{} leaves better chances over the next few moves than {}.", better, worse);
    case has_similar_value: return tr("{} and {} are about equally good here.", better, worse);
    case is_only_move: return tr("{} is the only move.", better);
  }
  std::unreachable();
}

LocalisedText get_habit_title(Habit habit) {
  return std::array{
      tr("Giving up the corner"), tr("Risking a forced move"), tr("Leaving the big tiles loose"),
      tr("Breaking the chain"),   tr("Passing up merges"),     tr("Crowding the board")}[std::to_underlying(habit)];
}

LocalisedText get_habit_advice(Habit habit) {
  return std::array{tr("Keep your largest tile in one corner, and put it back as soon as you can."),
                    tr("Before you slide, check that your next move need not leave the corner."),
                    tr("Fill the edge that holds your largest tiles, and do not slide them off it."),
                    tr("Keep your tiles in descending order, starting from the corner."),
                    tr("Bring equal tiles together, and merge the largest pair first."),
                    tr("When space is short, prefer the slide that leaves the most room.")}[std::to_underlying(habit)];
}

}  // namespace brolly::twenty48

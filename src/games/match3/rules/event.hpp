#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <variant>
#include <vector>

#include "games/match3/rules/action.hpp"
#include "games/match3/rules/board.hpp"

// The effects of an action, in order. A CellHit or PieceUpgraded is caused by the nearest preceding MatchFound,
// SpecialDetonated, SpecialTriggered or PieceNetted.
namespace brolly::match3 {

/// The values are part of the stored counter keys. Those after `rainbow` only come from a pair of specials.
enum class BlastPattern : std::uint8_t { row, column, bomb, rainbow, cross, wide_cross, big_bomb, whole_board };

struct PiecesSwapped {
  Swap swap;
  /// The swap is a booster, and costs no move.
  bool is_free = false;
};
/// The first event of a booster's action.
struct BoosterUsed {
  Booster booster = Booster::net;
};
/// Precedes one CellHit for each layer of the piece in `cell`.
struct PieceNetted {
  Cell cell;
};
struct CascadeStepStarted {
  /// From 1 within a cascade. It multiplies the step's points.
  int step_number = 1;
};
struct MatchFound {
  CellSet cells;
  Cell centre;
};
struct SpecialDetonated {
  Cell cell;
  BlastPattern pattern = BlastPattern::row;
  /// The special's own kind, or the kind that a rainbow clears.
  AnimalKind animal = AnimalKind::any;
};
/// A special is about to detonate without having been hit.
struct SpecialTriggered {
  Cell cell;
};
/// A plain animal became a special.
struct PieceUpgraded {
  Cell cell;
  Piece piece;
};
struct CellHit {
  Cell cell;
  CellContent before;
  CellContent after;
  /// False if the cell is only adjacent to the match or blast.
  bool is_direct = true;
};
struct SpecialCreated {
  Cell cell;
  Piece piece;
};
struct PointsScored {
  Cell cell;
  int points = 0;
  /// Already applied to `points`.
  int multiplier = 1;
};
/// `from` and `to` are in one column.
struct PieceFell {
  Cell from;
  Cell to;
};
/// A falling piece passed from a burrow's entrance to its exit.
struct PieceTunnelled {
  Cell from;
  Cell to;
};
/// Each piece in `cells`, which are in one row, moved to the next of them in `direction`. The last wrapped around.
struct StreamFlowed {
  CellSet cells;
  Direction direction = Direction::right;

  /// Returns `cells` in the order of the flow.
  [[nodiscard]] std::vector<Cell> list_cells_in_order() const;
};
/// `to` is adjacent to `from`, and was cleared in the same cascade step.
struct CubMoved {
  Cell from;
  Cell to;
};
/// The cub in `cell`, which is adjacent to `mother`, left the board.
struct CubReunited {
  Cell cell;
  Cell mother;
};
/// A new piece entered at `spawn_row` and fell to `cell`.
struct PieceSpawned {
  Cell cell;
  Piece piece;
  int spawn_row = 0;
  /// The number of pieces that the same refill spawned before this one.
  int spawn_index = 0;
};
struct EggCollected {
  Cell cell;
};
struct VineSpread {
  Cell from;
  Cell to;
};
struct BoardShuffled {
  Board board;
};
/// The holes, terrain and obstacles changed. The size did not.
struct BoardReplaced {
  Board board;
};
enum class NotificationKind : std::uint8_t {
  stage_cleared,
  fever_started,
  finale_started,
  spare_move_converted,
  extra_turn_earned,
  turn_passed,
  resigned
};
struct Notification {
  NotificationKind kind = NotificationKind::stage_cleared;
};
/// The first event of every accepted AdvanceTime.
struct TimeAdvanced {
  /// Whether BlitzTimers::get_seconds_remaining changed.
  bool has_second_changed = false;
};

using Event = std::variant<PiecesSwapped, CascadeStepStarted, MatchFound, SpecialDetonated, SpecialTriggered,
                           PieceUpgraded, CellHit, SpecialCreated, PointsScored, PieceFell, PieceSpawned, EggCollected,
                           VineSpread, BoardShuffled, Notification, TimeAdvanced, BoosterUsed, PieceNetted,
                           PieceTunnelled, StreamFlowed, CubMoved, CubReunited, BoardReplaced>;
using Events = std::vector<Event>;

/// The capacity to reserve for the events of one move.
inline constexpr std::size_t kTypicalEventCount = 64;

[[nodiscard]] inline bool is_notification(const Event& event, NotificationKind kind) {
  const auto* notification = std::get_if<Notification>(&event);
  return notification != nullptr && notification->kind == kind;
}

[[nodiscard]] bool has_notification(const Events& events, NotificationKind kind);

/// Applies the change to the board that `event` describes, if any.
void apply_event(Board& board, const Event& event);

/// Applies `event` to `board` and appends it to `events`.
void emit_event(Board& board, Events& events, const Event& event);

/// Returns the directly hit cells of each cascade step in `events`.
[[nodiscard]] std::vector<CellSet> list_cleared_cells(const Events& events);

}  // namespace brolly::match3

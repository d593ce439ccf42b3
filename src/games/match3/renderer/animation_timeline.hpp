#pragma once

#include <map>
#include <optional>
#include <vector>

#include "games/match3/renderer/sprite.hpp"
#include "games/match3/rules/event.hpp"

namespace brolly::match3 {

inline constexpr Duration kSwapDuration = 120ms;
/// The speed of a striped animal's beam.
inline constexpr Duration kBeamTimePerCell = 26ms;
/// The speed of the shock wave of a bomb or of two rainbows.
inline constexpr Duration kShockWaveTimePerCell = 75ms;
inline constexpr Duration kRainbowDuration = 480ms;
/// Two rainbows orbit each other for this long before they detonate.
inline constexpr Duration kWindUpDuration = 380ms;
inline constexpr Duration kFlowDuration = 300ms;
/// The net sweeps toward its target for this long.
inline constexpr Duration kNetSweepDuration = 320ms;

struct TimedEvent {
  /// When the animation reaches `event`.
  Duration time{};
  Event event;
  int step_number = 1;
  std::optional<SpecialDetonated> cause;
};

/// Schedules events, which the rules resolve instantly, as sprite animations. Each cell has its own schedule, so a new
/// move can animate in one part of the board while a cascade continues in another.
class AnimationTimeline {
 public:
  explicit AnimationTimeline(const Board& board);

  /// Schedules the events of one action, each as early as its cells are ready.
  void schedule_events(const Events& events);
  /// Schedules an illegal swap and its reversal.
  void schedule_swap_back(Swap swap);
  /// Nudges sprite `id` in `direction` and back, if it is at rest.
  void schedule_bump(SpriteId id, Direction direction);
  /// Returns the events that became due, in chronological order.
  std::vector<TimedEvent> advance(Duration elapsed);

  [[nodiscard]] Duration get_time() const { return time_; }
  [[nodiscard]] bool is_running() const { return time_ < end_time_; }
  [[nodiscard]] const std::vector<Sprite>& get_sprites() const { return sprites_; }
  /// Only the holes, the terrain, the displayed mud and the cubs of this board are up to date.
  [[nodiscard]] const Board& get_terrain() const { return terrain_; }
  /// The value of get_terrain before the last BoardReplaced, and the progress of the change from 0 to 1.
  [[nodiscard]] const Board& get_previous_terrain() const { return previous_terrain_; }
  [[nodiscard]] float get_terrain_change_progress() const;

  /// Returns the sprite that is displayed in `cell`.
  [[nodiscard]] std::optional<SpriteId> find_sprite_at(Cell cell) const;
  /// Returns the cell in which sprite `id` is displayed, or std::nullopt if it has despawned.
  [[nodiscard]] std::optional<Cell> get_visual_cell(SpriteId id) const;
  /// Returns the cell of sprite `id` in GameState::board, or std::nullopt if the piece was removed or reaches that cell
  /// more than 450 ms from now.
  [[nodiscard]] std::optional<Cell> get_logical_cell(SpriteId id) const;

 private:
  /// The progress of schedule_events through one action.
  struct ScheduleCursor {
    /// When everything scheduled so far has ended.
    Duration end_time{};
    int step_number = 1;
    Duration step_start_time{};
    /// When the current match clears or the current special detonates.
    Duration clear_time{};
    std::optional<SpecialDetonated> detonation;
    /// Where the animals of the current match converge, if it creates a special.
    std::optional<Cell> merge_cell;
    std::optional<Duration> last_trigger_time;
    int rainbow_ray_count = 0;
    /// The earliest time at which a piece of this step may fall.
    std::optional<Duration> gravity_start_time;
    std::optional<int> falling_column;
    Duration column_start_time{};
    /// The row at which each sprite began its current fall.
    std::map<SpriteId, float> fall_start_rows;
    std::optional<Duration> flow_start_time;
  };

  // Each returns the event's time. They are defined in animation_scheduling.cpp and terrain_scheduling.cpp.
  Duration schedule_event(const PiecesSwapped& event);
  Duration schedule_event(const CascadeStepStarted& event);
  Duration schedule_event(const MatchFound& event);
  Duration schedule_event(const SpecialDetonated& event);
  Duration schedule_event(const SpecialTriggered& event);
  Duration schedule_event(const PieceUpgraded& event);
  Duration schedule_event(const CellHit& event);
  Duration schedule_event(const SpecialCreated& event);
  Duration schedule_event(const PointsScored& event);
  Duration schedule_event(const PieceFell& event);
  Duration schedule_event(const PieceSpawned& event);
  Duration schedule_event(const EggCollected& event);
  Duration schedule_event(const VineSpread& event);
  Duration schedule_event(const BoardShuffled& event);
  Duration schedule_event(const Notification& event);
  Duration schedule_event(const PieceNetted& event);
  Duration schedule_event(const PieceTunnelled& event);
  Duration schedule_event(const StreamFlowed& event);
  Duration schedule_event(const CubMoved& event);
  Duration schedule_event(const CubReunited& event);
  Duration schedule_event(const BoardReplaced& event);
  Duration schedule_event(const BoosterUsed& /*event*/) { return time_; }
  Duration schedule_event(const TimeAdvanced& /*event*/) { return time_; }

  Sprite& get_occupant(Cell cell);
  Sprite& create_sprite(Cell cell, const Piece& piece);
  void schedule_slide(Cell from, Cell to, Duration start_time, Duration duration);
  /// Starts a fall of `sprite` from `from_row` to `to`, or lengthens the fall that it has begun in this refill.
  Sprite::MotionSegment& extend_fall(Sprite& sprite, float from_row, Cell to);
  /// Creates a sprite that falls from `from_row` to `cell`, and is hidden above `first_visible_row`. Returns its
  /// landing time.
  Duration schedule_entry(Cell cell, const Piece& piece, int first_visible_row, float from_row);
  /// Despawns the occupant of `cell`, which is outside its clip at `time`. Returns its piece.
  Piece remove_clipped_sprite(Cell cell, Duration time);
  Duration compute_impact_time(Cell cell);
  /// Sets the ready time of `cell`, and returns it.
  Duration reserve_cell(Cell cell, Duration ready_time);
  [[nodiscard]] Duration get_board_ready_time() const;

  Duration time_{};
  Duration end_time_{};
  Board terrain_;
  Board previous_terrain_;
  Duration terrain_change_time_ = kDistantPast;
  /// Whether the board has burrows after all scheduled events.
  bool has_burrows_;
  std::vector<Sprite> sprites_;
  std::vector<TimedEvent> pending_events_;
  int next_sprite_id_ = 0;
  /// The sprite of each cell after all scheduled animations, and when the cell's last animation ends.
  Grid<std::optional<SpriteId>> occupants_;
  Grid<Duration> ready_times_;
  ScheduleCursor cursor_;
};

}  // namespace brolly::match3

#pragma once

#include "core/tween.hpp"
#include "games/twenty48/renderer/board_layout.hpp"
#include "games/twenty48/rules/move.hpp"
#include "ui/particle_system.hpp"
#include "ui/screen.hpp"

namespace brolly::twenty48 {

/// The content of the banner for the winning tile or a larger one.
struct Celebration {
  Tile tile{};
  /// Where the tile was made.
  Cell cell;
  LocalisedText title;
  /// Such as the time and the moves.
  LocalisedText summary;
  /// What comes next.
  LocalisedText footer;
  bool is_best_time = false;
  /// The result screen is waiting for the banner to end.
  bool is_brief = false;
};

/// The particles for a new largest tile, and the banner and confetti of a Celebration. Neither blocks input.
class WinEffects {
 public:
  /// Emits a burst in the colour of `tile` at `cell`.
  void emit_particles(Cell cell, Tile tile, const ui::Preferences& preferences);
  void show_banner(Celebration celebration, int board_size, const ui::Preferences& preferences);
  /// Fades the banner out as soon as it has been visible long enough to read.
  void shorten_banner();

  void advance(Duration elapsed);
  [[nodiscard]] bool is_running() const { return particles_.is_running() || banner_tween_.is_running(); }
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const;
  void draw(ui::DrawContext& context, const BoardLayout& layout) const;

 private:
  void draw_banner(ui::DrawContext& context, const BoardLayout& layout) const;

  ui::ParticleSystem particles_;
  Celebration celebration_;
  Tween banner_tween_;
};

}  // namespace brolly::twenty48

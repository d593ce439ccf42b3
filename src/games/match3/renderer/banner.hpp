#pragma once

#include <optional>
#include <string>

#include "core/tween.hpp"
#include "games/match3/renderer/board_layout.hpp"
#include "games/match3/renderer/hud_model.hpp"
#include "games/match3/rules/state.hpp"

namespace brolly::match3 {

struct BannerContent {
  LocalisedText title;
  LocalisedText detail;
  /// If empty, the text is drawn over a glow, which hides less of the board.
  std::optional<Colour> ribbon_colour;
  /// An SVG to draw left of the text, if not empty.
  std::string icon_name;
};

/// The text across the board for a Notification, a shuffle, a booster or a long cascade.
class Banner {
 public:
  /// Ignores `content` if its title is empty. A ribbon is only replaced by another ribbon.
  void show_content(BannerContent content);
  /// Shows the content for `event`, if any. `model` already includes `event`.
  void apply_event(const Event& event, const GameState& state, const HudModel& model);
  void advance(Duration elapsed) { lifetime_.advance(elapsed); }
  [[nodiscard]] bool is_running() const { return lifetime_.is_running(); }
  void draw(render::Canvas& canvas, const BoardLayout& layout, bool has_reduced_motion) const;

 private:
  BannerContent content_;
  Tween lifetime_;
  /// The next BoardShuffled is one that the player asked for.
  bool is_shuffle_requested_ = false;
};

}  // namespace brolly::match3

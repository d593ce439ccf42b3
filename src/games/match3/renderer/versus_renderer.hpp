#pragma once

#include <array>
#include <vector>

#include "games/match3/renderer/animation_state.hpp"
#include "games/match3/renderer/goal_renderer.hpp"
#include "games/match3/renderer/piece_renderer.hpp"
#include "ui/hud.hpp"

namespace brolly::match3 {

/// By player index. White text is legible on both.
inline constexpr std::array<Colour, kVersusPlayerCount> kPlayerColours{rgb(0xc9442e), rgb(0x1f6fcc)};

/// "You", a rival's name, or "Player 1" and "Player 2".
[[nodiscard]] LocalisedText get_player_name(const VersusState& versus, int player_index);
[[nodiscard]] LocalisedText get_versus_rules_text();

/// Draws both players' cards, of which the current player's is highlighted.
std::vector<GoalIconRect> draw_versus_panel(ui::DrawContext& context, const ui::HudAreas& areas, const GameState& state,
                                            const AnimationState& animation);
/// Draws both players side by side, with their animals and, once there is a winner, their counts.
void draw_versus_summary(ui::DrawContext& context, Rect rect, const VersusState& versus);
/// Draws the hand that moves from `origin` to the rival's swap and drags it.
void draw_rival_pointer(render::Canvas& canvas, const BoardLayout& layout, Point origin, const RivalMove& move);

}  // namespace brolly::match3

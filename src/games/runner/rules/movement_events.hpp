#pragma once

#include "games/runner/rules/event.hpp"
#include "games/runner/rules/state.hpp"

// Derives events, statistics and tricks from what the physics has done.
namespace brolly::runner {

inline constexpr Length kPigeonTriggerDistance = cm(250);
inline constexpr int kPigeonsPerFlock = 3;

/// The inputs and the result of one Player::advance_tick.
struct PlayerMove {
  Player previous_player;
  Length previous_x = 0;
  CollisionSample sample;
  Contact contact = Contact::none;
};

void report_move(GameState& state, const PlayerMove& move, Events& events);
/// For after Player::press_button.
void report_press(GameState& state, const Player& previous_player, Events& events);
/// Reports that the umbrella has opened or closed, or that the player has stopped hanging.
void report_umbrella(const GameState& state, const Player& previous_player, Events& events);
/// Reports the obstacles and crumbling roofs between `previous_x` and the player.
void report_passed_objects(GameState& state, Length previous_x, Events& events);

}  // namespace brolly::runner

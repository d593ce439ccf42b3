#pragma once

#include <optional>
#include <string>

#include "games/runner/rules/cosmetics.hpp"
#include "render/canvas.hpp"

namespace brolly::runner {

/// The parameters of the player's sprite rig in one frame.
struct PlayerPose {
  /// Revolutions of the front wheel and the pedals.
  float wheel_turns = 0;
  /// Clockwise.
  float lean_degrees = 0;
  /// Positive compresses the sprite vertically, and negative stretches it.
  float squash = 0;
  /// From 0 (furled) to 1 (open).
  float umbrella_open_fraction = 0;
  /// The distance between the hat and the head.
  float hat_lift_cm = 0;
  /// The phase of the scarf's wave, from 0 to 1.
  float flutter_phase = 0;
  /// The vertical velocity, from -1 to 1. The scarf and the coat trail in the opposite direction.
  float climb_fraction = 0;
  /// From 0 to 1.
  float lamp_brightness = 0;
  /// From 0 to 1, where the furled umbrella is raised and its hook is kHangHeight above the wheel.
  float hang_fraction = 0;
  /// A spare hat is stacked on the first.
  int hat_count = 1;
};

/// `foot` is the front wheel's contact point, and `scale` is in canvas units per metre. `silhouette` replaces all
/// colours.
void draw_player(render::Canvas& canvas, Point foot, float scale, const PlayerPose& pose, const Loadout& loadout,
                 std::optional<Colour> silhouette = std::nullopt);

/// Returns where the umbrella's hook holds on to, for a hanging player.
[[nodiscard]] Point get_hook_position(Point foot, float scale, const PlayerPose& pose);

/// Draws a bicycle without its rider, scaled to fit `rect`.
void draw_bicycle(render::Canvas& canvas, Rect rect, const std::string& bicycle_id);

/// Draws only `hat`, with the centre of its brim at `brim`.
void draw_hat(render::Canvas& canvas, Point brim, float scale, float degrees, const Cosmetic& hat);

}  // namespace brolly::runner

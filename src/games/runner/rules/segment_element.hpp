#pragma once

#include <cstdint>

// The elements of segment templates. Lengths are in milliseconds of travel, so that one template suits every speed, and
// heights are in centimetres above the current roof level.
namespace brolly::runner {

enum class ElementKind : std::uint8_t {
  // These are placed in sequence.
  roof,
  crumbling,
  pitched,
  carriage,
  gap,
  chimney,
  vane,
  washing,
  skylight,
  blowing_vent,
  idle_vent,
  // These continue the current roof or gap.
  awning,
  balloon,
  stack_vent,
  // These start at the current position and do not advance it. The elements below them are not scaled by difficulty.
  walkway,
  cable,
  lifting_balloon,
  // These are centred above the previous element of another group.
  crows,
  airship,
  crate,
  signal,
  updraught,
  pigeons,
  ruby,
  power_up,
};

/// How the coin path passes an element.
enum class TrajectoryKind : std::uint8_t { none, ground, hop, jump, glide };

struct SegmentElement {
  ElementKind kind = ElementKind::roof;
  int milliseconds = 0;
  /// For a gap, the height of the next roof relative to the previous one. For a pitched roof, that of its ridge. For an
  /// element in the air, its altitude, or that of the player who hangs from it.
  int centimetres = 0;
  TrajectoryKind trajectory = TrajectoryKind::none;
  /// The height at the end of a pitched roof, a cable or a lifting balloon's path.
  int end_centimetres = 0;
  /// For a carriage.
  int speed_percent = 0;
};

namespace elements {

using enum TrajectoryKind;

// Altitudes of air obstacles that clear a grounded player, and a minimum jump.
inline constexpr int kAbovePlayerCm = 260;
inline constexpr int kAboveHopCm = 410;
/// A ruby at this altitude is reachable only at the apex of a full jump.
inline constexpr int kJumpApexCm = 470;

// clang-format off
constexpr SegmentElement make_roof(int milliseconds, TrajectoryKind trajectory = none) { return {ElementKind::roof, milliseconds, 0, trajectory}; }
constexpr SegmentElement make_crumbling(int milliseconds) { return {ElementKind::crumbling, milliseconds}; }
constexpr SegmentElement make_gable(int milliseconds, int ridge, TrajectoryKind trajectory = none) { return {ElementKind::pitched, milliseconds, ridge, trajectory}; }
constexpr SegmentElement make_slope(int milliseconds, int rise, TrajectoryKind trajectory = none) { return {ElementKind::pitched, milliseconds, rise > 0 ? rise : 0, trajectory, rise}; }
constexpr SegmentElement make_carriage(int milliseconds, int speed_percent, TrajectoryKind trajectory = none) { return {ElementKind::carriage, milliseconds, 0, trajectory, 0, speed_percent}; }
constexpr SegmentElement make_gap(int milliseconds, int rise = 0, TrajectoryKind trajectory = none) { return {ElementKind::gap, milliseconds, rise, trajectory}; }
constexpr SegmentElement make_wall(int rise, TrajectoryKind trajectory = none) { return make_gap(0, rise, trajectory); }
constexpr SegmentElement make_chimney(TrajectoryKind trajectory = none) { return {ElementKind::chimney, 0, 0, trajectory}; }
constexpr SegmentElement make_vane(TrajectoryKind trajectory = none) { return {ElementKind::vane, 0, 0, trajectory}; }
constexpr SegmentElement make_washing(TrajectoryKind trajectory = none) { return {ElementKind::washing, 170, 0, trajectory}; }
constexpr SegmentElement make_skylight(int milliseconds, TrajectoryKind trajectory = none) { return {ElementKind::skylight, milliseconds, 0, trajectory}; }
constexpr SegmentElement make_blowing_vent(TrajectoryKind trajectory = none) { return {ElementKind::blowing_vent, 0, 0, trajectory}; }
constexpr SegmentElement make_idle_vent(TrajectoryKind trajectory = none) { return {ElementKind::idle_vent, 0, 0, trajectory}; }
constexpr SegmentElement make_awning(int milliseconds, int height) { return {ElementKind::awning, milliseconds, height}; }
constexpr SegmentElement make_balloon(int milliseconds, int height) { return {ElementKind::balloon, milliseconds, height}; }
constexpr SegmentElement make_stack_vent(int height = -80) { return {ElementKind::stack_vent, 300, height}; }
constexpr SegmentElement make_walkway(int milliseconds, int height) { return {ElementKind::walkway, milliseconds, height}; }
constexpr SegmentElement make_cable(int milliseconds, int height, int end_height) { return {ElementKind::cable, milliseconds, height, none, end_height}; }
constexpr SegmentElement make_lifting_balloon(int milliseconds, int height, int end_height) { return {ElementKind::lifting_balloon, milliseconds, height, none, end_height}; }
constexpr SegmentElement make_crows(int height) { return {ElementKind::crows, 0, height}; }
constexpr SegmentElement make_airship(int height) { return {ElementKind::airship, 0, height}; }
constexpr SegmentElement make_crate(int height) { return {ElementKind::crate, 0, height}; }
constexpr SegmentElement make_signal(int height) { return {ElementKind::signal, 0, height}; }
constexpr SegmentElement make_updraught() { return {ElementKind::updraught, 460}; }
constexpr SegmentElement make_pigeons() { return {ElementKind::pigeons}; }
constexpr SegmentElement make_ruby(int height) { return {ElementKind::ruby, 0, height}; }
/// A position for a pickup, which stays empty unless one is due.
constexpr SegmentElement make_power_up(int height) { return {ElementKind::power_up, 0, height}; }
// clang-format on

}  // namespace elements
}  // namespace brolly::runner

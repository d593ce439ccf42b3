#pragma once

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <format>
#include <functional>
#include <set>
#include <stdexcept>
#include <utility>

#include "games/runner/bot_input_driver.hpp"
#include "games/runner/renderer/environment.hpp"

namespace brolly::runner {

/// Whether the player is using the current district's own mechanic.
[[nodiscard]] inline bool is_using_mechanic(const GameState& state) {
  const auto is_riding_on = [&](auto is_match) {
    return !state.player.is_in_air() && std::ranges::any_of(state.course.roofs, [&](const Roof& roof) {
      return std::invoke(is_match, roof) && roof.left < state.x && state.x < (roof.left + roof.right) / 2;
    });
  };
  switch (state.get_district()) {
    case District::old_town: return is_riding_on(&Roof::is_pitched);
    case District::market: return state.style.bounce_chain > 0;
    case District::railway:
      return is_riding_on(&Roof::is_carriage) && std::ranges::any_of(state.course.roofs, [&](const Roof& roof) {
               return roof.is_carriage() && roof.left > state.x && roof.left < state.x + metres(20);
             });
    case District::factories:
      return state.player.is_gliding() && std::ranges::any_of(state.course.obstacles, [&](const Obstacle& obstacle) {
               return obstacle.kind == ObstacleKind::vent && std::abs(obstacle.left - state.x) < metres(2);
             });
    default: return state.player.is_hanging();
  }
}

/// Lets the bot play until it has used each district's mechanic in clear weather, and saves a
/// second of frames of each as DISTRICT_INDEX-FRAME_INDEX.png in `output_directory`.
inline void record_district_tour(test::HeadlessDriver& driver, const std::filesystem::path& output_directory) {
  constexpr int kFrameCount = 14;
  BotInputDriver bot{driver};
  const GameState& state = bot.get_state();
  for (std::set<District> recorded_districts; recorded_districts.size() < kDistricts.size(); bot.play_for(25ms)) {
    if (state.is_over()) {
      throw std::runtime_error("the run ended before every district was recorded");
    }
    const Conditions conditions =
        Conditions::from_run_time(state.seed, static_cast<double>(state.tick) / kTicksPerSecond);
    const District district = state.get_district();
    if (conditions.rain + conditions.fog > 0 || state.x < state.course.get_zone(state.x).start_x + metres(100) ||
        !is_using_mechanic(state) || !recorded_districts.insert(district).second) {
      continue;
    }
    for (int frame = 0; frame < kFrameCount; ++frame) {
      driver.save_screenshot(output_directory / std::format("{}-{:02}.png", std::to_underlying(district), frame));
      bot.play_for(66ms);
    }
  }
}

}  // namespace brolly::runner

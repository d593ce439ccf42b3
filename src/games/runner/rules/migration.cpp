#include "games/runner/rules/migration.hpp"

#include <nlohmann/json.hpp>

#include "games/runner/rules/serialisation.hpp"

namespace brolly::runner {
namespace {

/// Returns `old_json` with the fields that release 1.0.0 lacked, and a new generator that continues its random
/// sequence.
Json migrate_state(Json old_json) {
  const JsonArchive archive = JsonArchive::for_reading(old_json);
  // Every run of 1.0.0 had the pace of a tutorial opening.
  GameState defaults{.options = {.has_tutorial_opening = true}, .course = {.zones = {Zone{}}}};
  archive["mode"].visit_enum(defaults.mode, kModeNames);
  archive["generator"]["random"].visit_random(defaults.generator.random);
  defaults.generator.power_ups = list_power_ups(defaults.mode);
  if (defaults.mode == Mode::daily) {
    defaults.course.finish_x = kDailyFinishX;
  }
  old_json.erase("generator");
  Json json = write_json(InstanceState{defaults});
  json.update(old_json, true);
  return json;
}

}  // namespace

InstanceState read_saved_state(const Json& json) {
  return read_json<InstanceState>(json.contains("options") ? json : migrate_state(json));
}

}  // namespace brolly::runner

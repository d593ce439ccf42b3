#include "games/runner/ai/rival.hpp"

#include <algorithm>

#include "core/skill.hpp"
#include "games/runner/ai/bot.hpp"

namespace brolly::runner {
namespace {

std::optional<Skill> find_rival_skill(std::string_view rival_text) {
  const auto* const found = std::ranges::find(kSkills, rival_text, get_skill_id);
  return found == kSkills.end() ? std::nullopt : std::optional{*found};
}

Replay record_bot_run(const CourseSource& source, const RunOptions& options, Skill skill) {
  Replay replay{.options = options};
  const GameState final_state =
      simulate_with_bot(source.make_state(options), kMaxBotRivalTicks, get_bot_profile(skill),
                        [&](const GameState& /*state*/, const Event& event) { replay.recording.record_event(event); });
  replay.end_tick = final_state.tick;
  replay.checksum = compute_checksum(final_state);
  return replay;
}

}  // namespace

bool has_rival_tutorial_opening(std::string_view rival_text) {
  return !find_rival_skill(rival_text) && Replay::parse_text(rival_text).options.has_tutorial_opening;
}

std::optional<Ghost> make_rival(const CourseSource& source, const GameState& state, std::string_view rival_text) {
  const std::optional<Skill> skill = find_rival_skill(rival_text);
  std::optional<Ghost> rival =
      make_ghost(source, state, skill ? record_bot_run(source, state.options, *skill) : Replay::parse_text(rival_text));
  if (rival) {
    rival->bot_skill = skill;
  }
  return rival;
}

}  // namespace brolly::runner

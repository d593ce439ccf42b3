#include "games/runner/renderer/tutorial_prompt.hpp"

#include <algorithm>
#include <optional>

#include "games/runner/renderer/overlay_text.hpp"
#include "games/runner/renderer/scene_context.hpp"

namespace brolly::runner {
namespace {

bool is_glide_topic(TutorialTopic topic) {
  return topic == TutorialTopic::umbrella || topic == TutorialTopic::updraught || topic == TutorialTopic::steam;
}

LocalisedText get_jump_instruction(const ui::DrawContext& context) {
  switch (context.device) {
    case InputDevice::mouse: return tr("Click anywhere to jump");
    case InputDevice::touch: return tr("Tap anywhere to jump");
    default: return tr("Press {} to jump", context.get_key_label(Command::primary_action));
  }
}

/// Returns the instruction to press at this moment, if there is one.
std::optional<LocalisedText> find_press_cue(const ui::DrawContext& context, const GameState& state,
                                            const TutorialTip& tip) {
  // A jump from further away lands in the gap.
  constexpr int kJumpCueTicks = ms_to_ticks(350);
  const Player& player = state.player;
  if (player.is_in_air()) {
    const bool should_open_umbrella = is_glide_topic(tip.topic) && state.x > tip.start_x && !player.is_gliding() &&
                                      player.glide_ticks_left == kMaxGlideTicks;
    return tip.is_waiting_for_press || should_open_umbrella ? std::optional{tr("Now press again!")} : std::nullopt;
  }
  if (tip.is_waiting_for_press) {
    return tip.topic == TutorialTopic::jump ? get_jump_instruction(context) : tr("Now press and hold!");
  }
  const bool is_at_edge = state.x < tip.start_x && tip.start_x - state.x <= state.get_speed() * kJumpCueTicks;
  return tip.topic == TutorialTopic::jump && is_at_edge ? std::optional{get_jump_instruction(context)} : std::nullopt;
}

}  // namespace

LocalisedText get_tip_text(TutorialTopic topic) {
  switch (topic) {
    case TutorialTopic::jump: return tr("Jump just before the edge");
    case TutorialTopic::hold: return tr("Hold longer to jump higher");
    case TutorialTopic::umbrella: return tr("Jump, then press again to glide");
    case TutorialTopic::updraught: return tr("Glide into the hot air to rise");
    case TutorialTopic::crows: return tr("Stay low under the crows");
    case TutorialTopic::airship: return tr("A quick tap hops under the airship");
    case TutorialTopic::skylight: return tr("Jump over the glass");
    case TutorialTopic::crumbling: return tr("Striped roofs sink, so jump high");
    case TutorialTopic::slope: return tr("Jump on the way up to fly higher");
    case TutorialTopic::awning: return tr("Press on the awning to bounce higher");
    case TutorialTopic::cable: return tr("Jump to the cable; press to let go");
    case TutorialTopic::carriage: return tr("Jump from carriage to carriage");
    case TutorialTopic::steam: return tr("Open the umbrella over the steam");
    case TutorialTopic::balloon: return tr("Bounce off the balloons");
    case TutorialTopic::lifting_balloon: return tr("Jump to the balloon; press to let go");
    case TutorialTopic::walkway: return tr("The high road pays more");
  }
  return {};
}

void draw_tutorial_prompt(ui::DrawContext& context, const Camera& camera, const GameState& state,
                          const TutorialTip& tip) {
  const Rect available_area = context.canvas.get_bounds().inset(24);
  const Rect row{available_area.x, std::min(camera.anchor.y + 116, available_area.get_bottom() - kPromptHeight),
                 available_area.width, kPromptHeight};
  const std::optional<LocalisedText> cue = find_press_cue(context, state, tip);
  draw_prompt(context.canvas, row, cue.value_or(get_tip_text(tip.topic)), cue ? ui::kGold : kOffWhite);
}

}  // namespace brolly::runner

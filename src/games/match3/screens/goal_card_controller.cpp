#include "games/match3/screens/goal_card_controller.hpp"

#include <variant>

#include "core/overloaded.hpp"
#include "ui/screen.hpp"

namespace brolly::match3 {
namespace {

/// Auto-repeat may come from the key that opened the level. A key's Press is followed by its own gesture.
bool is_dismissing_gesture(const Gesture& gesture) {
  return std::visit(Overloaded{
                        [](const Press& press) { return press.position.has_value(); },
                        [](const Swipe& swipe) { return !swipe.is_repeat; },
                        [](const CommandGesture& command) { return !command.is_repeat; },
                        [](const Scroll&) { return true; },
                        [](const auto&) { return false; },
                    },
                    gesture);
}

}  // namespace

GoalCardController::GoalCardController(const GameState& state)
    : is_open_((state.mode == Mode::levels || state.mode == Mode::versus) && state.move_count == 0 &&
               !state.has_used_booster && !state.is_over),
      visibility_(is_open_ ? 1 : 0) {}

bool GoalCardController::handle_gesture(const Gesture& gesture) {
  const bool is_consumed = is_open_ && !std::holds_alternative<Hover>(gesture);
  if (is_dismissing_gesture(gesture)) {
    dismiss();
  }
  return is_consumed;
}

void GoalCardController::dismiss() {
  constexpr Duration kFadeDuration = 180ms;
  if (is_open_) {
    is_open_ = false;
    visibility_.set_target(0, kFadeDuration);
    visibility_.advance(ui::kInitialTweenOffset);
  }
}

}  // namespace brolly::match3

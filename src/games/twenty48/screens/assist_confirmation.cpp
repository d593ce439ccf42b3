#include "games/twenty48/screens/assist_confirmation.hpp"

#include <utility>

namespace brolly::twenty48 {

ui::Button require_assist_confirmation(ui::Button button, bool is_assisted, games::GameHost& host,
                                       const games::GameInstanceHost& instance_host) {
  if (is_assisted || !instance_host.get_config().counts_for_records() ||
      host.get_progress().get_counter(kAssistConfirmedKey) > 0) {
    return button;
  }
  const auto confirm = [&host, action = std::move(button.on_activate)] {
    host.get_progress().update_counter_max(kAssistConfirmedKey, 1);
    action();
  };
  const ui::Button confirm_button{
      .label = button.label, .icon = button.icon, .shortcut = button.shortcut, .on_activate = confirm};
  button.on_activate = [&host, confirm_button] {
    host.prompt_for_confirmation(
        tr("Play this game with help?"),
        tr("With a hint, undo or autoplay, this game will count as assisted: it has a best score of "
           "its own, and earns no achievements. You will not be asked again."),
        confirm_button);
  };
  return button;
}

}  // namespace brolly::twenty48

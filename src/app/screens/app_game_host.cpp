#include "app/screens/app_game_host.hpp"

#include <utility>

#include "app/screens/message_dialog.hpp"
#include "app/screens/text_entry_dialog.hpp"

namespace brolly::app {

LoadHandle AppGameHost::load_strings(std::string key_prefix,
                                     std::function<void(std::map<std::string, std::string>)> on_loaded) {
  return services_.loader.load_async(
      [game_id = controller_.get_info().id, prefix = std::move(key_prefix)](storage::Connection& connection) {
        return storage::load_strings(connection, game_id, prefix);
      },
      std::move(on_loaded));
}

void AppGameHost::prompt_for_confirmation(LocalisedText title, LocalisedText body, ui::Button confirm_button) {
  push_screen(
      std::make_unique<MessageDialog>(navigator_, std::move(title), std::move(body), std::move(confirm_button)));
}

void AppGameHost::prompt_for_text(games::TextRequest request) {
  push_screen(std::make_unique<TextEntryDialog>(navigator_, std::move(request)));
}

}  // namespace brolly::app

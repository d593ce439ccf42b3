#include "app/session/game_share_service.hpp"

#include <algorithm>
#include <expected>
#include <format>
#include <optional>
#include <vector>

#include "app/services/export_files.hpp"
#include "app/session/challenge.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/parsing.hpp"
#include "core/share_code.hpp"
#include "games/api/config_resolution.hpp"

namespace brolly::app {

bool is_shared_game_file(const std::filesystem::path& path) {
  return to_lower_case(path.extension().string()) == ".txt";
}

void GameShareService::copy_code(const games::GameInfo& info, games::GameConfig config) {
  config.challenge.reset();
  copy_with_message({}, info, config);
}

void GameShareService::copy_challenge(const GameSession& session) {
  const games::GameInfo& info = session.get_definition().get_info();
  games::GameConfig config = session.get_config();
  config.has_fixed_seed = true;
  config.ghost = session.get_instance().make_challenge_ghost();
  config.challenge = session.get_instance().get_outcome();
  const LocalisedText message = LocalisedText::from_format(
      "{} · {} · {}\n{}\n", {info.title, games::describe_config(info, config),
                             describe_outcome(session.get_definition(), config.mode, *config.challenge),
                             tr("Can you beat me? Paste this into Brolly Arcade:")});
  copy_with_message(text_layout_.translate(message), info, config);
}

void GameShareService::copy_with_message(const std::string& message, const games::GameInfo& info,
                                         const games::GameConfig& config) {
  report_input_error(tr("That cannot be shared"), [&] {
    platform_.copy_to_clipboard(message + games::encode_game_code(info, config));
    toasts_.show_toast(tr("Code copied. A friend can paste it anywhere in the arcade"), "copy");
  });
}

void GameShareService::paste_code() {
  const std::string text = platform_.read_clipboard();
  if (!contains_share_code(text)) {
    toasts_.show_toast(tr("There is no code on the clipboard. A code starts with “brolly1-”"), "copy");
    return;
  }
  report_input_error(tr("That code cannot be opened"), [&] { open_code(text); });
}

void GameShareService::export_code(const std::string& name, const games::GameInfo& info,
                                   const games::GameConfig& config) {
  report_input_error(tr("That cannot be shared"),
                     [&] { export_file(name, games::encode_game_code(info, config) + '\n'); });
}

void GameShareService::export_file(const std::string& name, const std::string& contents) {
  export_ = loader_.run_async(
      [user = platform_.get_user_directories(), name, contents](storage::SaveFile& /*file*/) {
        return write_new_text_file({user.documents, user.home}, name, contents);
      },
      [this](const std::expected<std::filesystem::path, std::string>& path) {
        presenter_.show_message(
            path ? DialogContent{tr("Saved as a file"), tr("Drop it on any Brolly Arcade window to play it."),
                                 path->string()}
                 : DialogContent{tr("The file was not saved"), tr("Is the disk full or read-only?"), path.error()});
      });
}

void GameShareService::open_file(const std::filesystem::path& path) {
  report_input_error(tr("That file cannot be opened"), [&] {
    const std::string text = read_file(path, kMaxShareCodeBytes);
    // A level comes first, because its name or tip may look like a code.
    if (const auto result = open_level_file(text); !result) {
      if (!contains_share_code(text)) {
        throw InputError(result.error());
      }
      open_code(text);
    }
  });
}

std::expected<void, std::string> GameShareService::open_level_file(const std::string& level_text) {
  if (level_text.size() > games::kMaxLevelFileBytes) {
    return std::unexpected{std::format("a level file has at most {} bytes", games::kMaxLevelFileBytes)};
  }
  // The text may be meant for any game that takes level files, so the message has the error of each.
  std::vector<std::string> errors;
  for (const auto& definition : registry_) {
    try {
      if (std::ranges::any_of(definition->get_info().modes, &games::ModeInfo::accepts_level_file)) {
        GameController& controller = get_controller(*definition);
        games::validate_instance(*definition, controller.resolve_config({.level_text = level_text}));
        controller.open_game({.level_text = level_text});
        return {};
      }
    } catch (const InputError& error) {
      errors.push_back(std::format("{}: {}", definition->get_info().title.to_english(), error.what()));
    }
  }
  return std::unexpected{errors.empty() ? "the file contains no code" : join(errors, "; ")};
}

GameController& GameShareService::get_controller(const games::GameDefinition& definition) const {
  return *std::ranges::find(controllers_, &definition,
                            [](const GameController& controller) { return &controller.get_definition(); });
}

void GameShareService::open_code(const std::string& text) {
  const games::SharedGame game = games::decode_game_code(text, registry_);
  get_controller(*game.definition).open_shared_game(game.config);
}

void GameShareService::report_input_error(const LocalisedText& title, const std::function<void()>& step) {
  try {
    step();
  } catch (const InputError& error) {
    presenter_.show_message({title, tr("Nothing has changed. This is the cause:"), error.what()});
  }
}

}  // namespace brolly::app

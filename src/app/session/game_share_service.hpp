#pragma once

#include <expected>
#include <filesystem>
#include <functional>
#include <string>

#include "app/services/data_loader.hpp"
#include "app/services/platform_services.hpp"
#include "app/services/toast_queue.hpp"
#include "app/session/game_controller.hpp"
#include "games/api/game_code.hpp"
#include "games/game_registry.hpp"
#include "render/text_layout_engine.hpp"

namespace brolly::app {

/// Returns whether `path` is named like a file with a share code or a level, rather than an exported save.
[[nodiscard]] bool is_shared_game_file(const std::filesystem::path& path);

/// Moves levels, races, deals and challenges in and out of the arcade, as share codes and as text files. Each method
/// tells the player its result.
class GameShareService {
 public:
  GameShareService(const games::GameRegistry& registry, GameControllers& controllers, DataLoader& loader,
                   PlatformServices& platform, ToastQueue& toasts, GamePresenter& presenter,
                   const render::TextLayoutEngine& text_layout)
      : registry_(registry),
        controllers_(controllers),
        loader_(loader),
        platform_(platform),
        toasts_(toasts),
        presenter_(presenter),
        text_layout_(text_layout) {}

  void copy_code(const games::GameInfo& info, games::GameConfig config);
  /// Copies a message with the code of the deal and the outcome of `session`, whose game is over.
  void copy_challenge(const GameSession& session);
  void paste_code();
  void export_code(const std::string& name, const games::GameInfo& info, const games::GameConfig& config);
  void export_file(const std::string& name, const std::string& contents);
  /// Opens the code or the level in the file at `path`.
  void open_file(const std::filesystem::path& path);

 private:
  void copy_with_message(const std::string& message, const games::GameInfo& info, const games::GameConfig& config);
  /// Opens it in the first game that accepts it, or else returns the error of each game that takes level files.
  [[nodiscard]] std::expected<void, std::string> open_level_file(const std::string& level_text);
  [[nodiscard]] GameController& get_controller(const games::GameDefinition& definition) const;
  /// Throws InputError if `text` has no valid code.
  void open_code(const std::string& text);
  /// Calls `step`, and shows an InputError from it in a dialog with `title`.
  void report_input_error(const LocalisedText& title, const std::function<void()>& step);

  const games::GameRegistry& registry_;
  GameControllers& controllers_;
  DataLoader& loader_;
  PlatformServices& platform_;
  ToastQueue& toasts_;
  GamePresenter& presenter_;
  const render::TextLayoutEngine& text_layout_;
  LoadHandle export_;
};

}  // namespace brolly::app

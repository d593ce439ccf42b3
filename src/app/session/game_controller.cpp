#include "app/session/game_controller.hpp"

#include <ranges>
#include <string>
#include <utility>
#include <vector>

#include "app/session/daily_records.hpp"
#include "core/input_error.hpp"
#include "games/api/config_resolution.hpp"

namespace brolly::app {

using games::GameConfig;
using storage::Connection;
using storage::SavedGameRow;

GameController::GameController(games::GameDefinition& definition, SessionServices services, DataLoader& loader,
                               GamePresenter& presenter, AchievementTracker::UnlockCallback on_unlock)
    : definition_(definition),
      services_(services),
      loader_(loader),
      presenter_(presenter),
      progress_(services.store, get_info().id, get_info().achievements, std::move(on_unlock)) {}

GameConfig GameController::resolve_config(GameConfig config) const {
  return games::resolve_config(definition_, std::move(config), progress_,
                               services_.platform.get_current_time().get_date());
}

void GameController::open_last_game(bool reopen_finished) {
  const auto on_loaded = [this, reopen_finished](const std::optional<SavedGameRow>& saved_game) {
    if (!saved_game) {
      find_game_in_slot({});
      return;
    }
    const auto config = games::deserialise_config(get_info(), saved_game->descriptor.config_json);
    if (!config || !saved_game->status.is_over || (reopen_finished && get_info().can_reopen_finished)) {
      restore_saved_game(*saved_game, {});
    } else if (config->has_fixed_seed || !config->counts_for_records()) {
      // A finished challenge, seed or custom board is followed by the default mode.
      find_game_in_slot({});
    } else {
      find_game_in_slot({.mode = config->mode, .size = config->size, .option = config->option});
    }
  };
  presenter_.close_game_then([this, on_loaded] {
    load_ = loader_.load_async(
        [game_id = get_info().id](Connection& connection) { return load_last_played_game(connection, game_id); },
        on_loaded);
  });
}

void GameController::open_game(const GameConfig& config) {
  presenter_.close_game_then([this, config] { find_game_in_slot(config); });
}

void GameController::start_new_game(const GameConfig& config) {
  presenter_.close_game_then([this, config] { create_game(config); });
}

void GameController::resume_game(SavedGameRow saved_game) {
  presenter_.close_game_then([this, row = std::move(saved_game)] { restore_saved_game(row, {}); });
}

void GameController::discard_game(storage::SavedGameId id) {
  services_.store.write([id](Connection& connection) { storage::discard_game(connection, id); });
}

void GameController::find_game_in_slot(const GameConfig& config) {
  report_input_error([&] {
    const GameConfig resolved = resolve_config(config);
    const bool is_preview =
        is_preview_config(definition_, resolved, progress_, services_.platform.get_current_time().get_date());
    load_ = loader_.load_async(
        [game_id = get_info().id, resolved, is_preview](Connection& connection) {
          return find_game_to_resume(connection, game_id, resolved, is_preview);
        },
        [this, config](const std::optional<SavedGameRow>& saved_game) {
          saved_game ? restore_saved_game(*saved_game, config) : create_game(config);
        });
  });
}

void GameController::create_game(GameConfig config) {
  if (!config.has_fixed_seed) {
    config.seed = services_.platform.generate_seed();
  }
  report_input_error([&] { load_session(resolve_config(config), std::nullopt, {}); });
}

void GameController::restore_saved_game(const SavedGameRow& saved_game, const GameConfig& fallback_config) {
  const auto config = games::deserialise_config(get_info(), saved_game.descriptor.config_json);
  if (config && !config->has_fixed_seed && saved_game.is_in_use) {
    // Another process has this deal open. With a deal each, both games count.
    create_game(*config);
    return;
  }
  config ? load_session(*config, saved_game, fallback_config)
         : replace_invalid_game(saved_game.id, config.error(), fallback_config);
}

void GameController::load_session(const GameConfig& config, std::optional<SavedGameRow> saved_game,
                                  const GameConfig& fallback_config) {
  std::vector<std::string> string_keys = definition_.list_string_keys(config);
  if (config.date) {
    string_keys.push_back(get_daily_par_key(*config.date));
  }
  auto query = [game_id = get_info().id, config, string_keys, row = std::move(saved_game)](Connection& connection) {
    return load_session_data(connection, game_id, config, string_keys, row);
  };
  load_ = loader_.load_async(std::move(query), [this, config, fallback_config](SessionData data) {
    const storage::SavedGameId id = data.saved_game ? data.saved_game->id : storage::SavedGameId{};
    progress_.merge_loaded_data(data.progress);
    report_input_error([&] {
      auto session = GameSession::open_session(services_, definition_, progress_, config, std::move(data));
      if (!session) {
        replace_invalid_game(id, session.error(), fallback_config);
        return;
      }
      presenter_.show_game(*this, std::move(*session));
      if (std::exchange(has_unreported_quarantine_, false)) {
        presenter_.show_message(
            {tr("A saved game was damaged"),
             tr("It has been kept aside inside the save, and a new game has begun. Your other games "
                "and your records are safe.")});
      }
    });
  });
}

void GameController::replace_invalid_game(storage::SavedGameId id, const std::string& reason,
                                          const GameConfig& fallback_config) {
  services_.store.write([id, reason](Connection& connection) { quarantine_game(connection, id, reason); });
  has_unreported_quarantine_ = true;
  create_game(fallback_config);
}

void GameController::report_input_error(const std::function<void()>& step) {
  try {
    step();
  } catch (const InputError& error) {
    presenter_.show_message({tr("The game cannot start"), tr("Nothing has changed. This is the cause:"), error.what()});
  } catch (const AssetError& error) {
    presenter_.show_message(
        {tr("The game cannot start"),
         tr("{} is missing or damaged. Installing Brolly Arcade again will bring it back. Your progress is safe.",
            LocalisedText::from_verbatim(error.get_path().string()))});
  }
}

std::vector<std::string> list_game_ids(const GameControllers& controllers) {
  const auto get_id = [](const GameController& controller) { return controller.get_info().id; };
  return controllers | std::views::transform(get_id) | std::ranges::to<std::vector>();
}

}  // namespace brolly::app

#include "app/session/progress_service.hpp"

#include <ranges>
#include <utility>

#include "app/services/arcade_achievements.hpp"
#include "app/services/settings.hpp"
#include "app/session/derived_counters.hpp"
#include "storage/transfer.hpp"

namespace brolly::app {

namespace fs = std::filesystem;
using storage::SaveFile;

LoadHandle ProgressService::flush_progress(Callback<std::optional<std::string>> on_finished) {
  return loader_.run_async(&storage::flush_and_get_error, std::move(on_finished));
}

LoadHandle ProgressService::find_exports(Callback<std::vector<ExportFile>> on_finished) {
  return loader_.run_async(
      [user = platform_.get_user_directories()](SaveFile& file) {
        return find_export_files(file, {user.documents, user.downloads, user.home});
      },
      std::move(on_finished));
}

LoadHandle ProgressService::check_undo_available(Callback<bool> on_finished) {
  return loader_.run_async(&storage::can_undo_reset, std::move(on_finished));
}

void ProgressService::export_progress(Callback<Result<fs::path>> on_finished) {
  const platform::UserDirectories user = platform_.get_user_directories();
  operation_ = export_to_directories({user.documents, user.home}, std::move(on_finished));
}

LoadHandle ProgressService::export_unsaved_progress(Callback<Result<fs::path>> on_finished) {
  const platform::UserDirectories user = platform_.get_user_directories();
  return export_to_directories({user.documents, user.home, user.downloads, user.temporary}, std::move(on_finished));
}

LoadHandle ProgressService::export_to_directories(std::vector<fs::path> directories,
                                                  Callback<Result<fs::path>> on_finished) {
  return loader_.run_async([candidates = std::move(directories), date = platform_.get_current_time().get_date()](
                               SaveFile& file) { return export_to_new_file(file, candidates, date); },
                           std::move(on_finished));
}

template <typename Task, typename Value>
void ProgressService::run_and_reload(Task task, ReloadCause cause, Callback<Value> on_finished) {
  operation_ =
      loader_.run_async(std::move(task), [this, cause, callback = std::move(on_finished)](const Value& result) {
        operation_ = reload_progress(cause, std::bind_front(callback, result));
      });
}

void ProgressService::import_files(std::vector<fs::path> paths,
                                   Callback<std::vector<Result<std::int64_t>>> on_finished) {
  run_and_reload(
      [sources = std::move(paths)](SaveFile& file) {
        return sources | std::views::transform([&](const fs::path& path) { return import_save(file, path); }) |
               std::ranges::to<std::vector>();
      },
      ReloadCause::import_or_undo, std::move(on_finished));
}

void ProgressService::reset_progress(std::optional<std::string> game_id, Callback<Result<void>> on_finished) {
  run_and_reload([id = std::move(game_id), today = platform_.get_current_time().get_date()](
                     SaveFile& file) { return storage::reset_progress(file, id, kArcadeId, today); },
                 ReloadCause::reset, std::move(on_finished));
}

void ProgressService::undo_reset(Callback<Result<void>> on_finished) {
  run_and_reload(&storage::undo_reset, ReloadCause::import_or_undo, std::move(on_finished));
}

void ProgressService::merge_stored_progress(std::function<void()> on_finished) {
  recovery_load_ = reload_progress(ReloadCause::recovery, std::move(on_finished));
}

LoadHandle ProgressService::reload_progress(ReloadCause cause, std::function<void()> on_finished) {
  struct Request {
    AchievementTracker* tracker;
    std::string game_id;
    std::vector<std::string> string_keys;
  };
  std::vector<Request> requests{{&arcade_progress_, kArcadeId, SettingsStore::list_keys()}};
  for (GameController& controller : controllers_) {
    // The strings of any other config are loaded when its game opens.
    requests.push_back({&controller.get_progress(), controller.get_info().id,
                        controller.get_definition().list_string_keys(controller.resolve_config({}))});
  }
  return loader_.load_async(
      [requests](storage::Connection& connection) {
        const auto load = [&](const Request& request) {
          return std::pair{request.tracker, load_progress(connection, request.game_id, request.string_keys)};
        };
        return requests | std::views::transform(load) | std::ranges::to<std::vector>();
      },
      [this, cause, callback = std::move(on_finished)](const auto& loaded) {
        for (const auto& [tracker, data] : loaded) {
          if (cause != ReloadCause::recovery) {
            tracker->clear_cached_values();
          }
          tracker->merge_loaded_data(data);
        }
        if (cause != ReloadCause::reset) {
          update_counters_after_merge();
        }
        callback();
      });
}

void ProgressService::update_counters_after_merge() {
  std::vector<GameProgress> all_games;
  for (GameController& controller : controllers_) {
    all_games.emplace_back(&controller.get_definition(), &controller.get_progress());
  }
  update_derived_counters(store_, arcade_progress_, all_games, platform_.get_current_time());
}

}  // namespace brolly::app

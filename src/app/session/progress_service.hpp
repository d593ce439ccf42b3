#pragma once

#include <cstdint>
#include <expected>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "app/services/achievement_tracker.hpp"
#include "app/services/data_loader.hpp"
#include "app/services/export_files.hpp"
#include "app/services/platform_services.hpp"
#include "app/session/game_controller.hpp"

namespace brolly::app {

/// Runs the operations on the whole save on the storage thread, and keeps the counters in memory equal to the stored
/// ones. Callbacks run on the main thread.
class ProgressService {
 public:
  template <typename Value>
  using Callback = std::function<void(const Value&)>;
  /// An error is one line that names the cause.
  template <typename Value>
  using Result = std::expected<Value, std::string>;

  ProgressService(storage::Store& store, DataLoader& loader, const PlatformServices& platform,
                  AchievementTracker& arcade_progress, GameControllers& controllers)
      : store_(store),
        loader_(loader),
        platform_(platform),
        arcade_progress_(arcade_progress),
        controllers_(controllers) {}

  /// Retries the pending writes. If progress is still unsaved, the result is the cause.
  [[nodiscard]] LoadHandle flush_progress(Callback<std::optional<std::string>> on_finished);
  [[nodiscard]] LoadHandle find_exports(Callback<std::vector<ExportFile>> on_finished);
  [[nodiscard]] LoadHandle check_undo_available(Callback<bool> on_finished);

  /// Exports to the user's documents directory, or else the home directory.
  void export_progress(Callback<Result<std::filesystem::path>> on_finished);
  /// Also tries the other directories, one of which may be on a disk that is not full.
  [[nodiscard]] LoadHandle export_unsaved_progress(Callback<Result<std::filesystem::path>> on_finished);

  // These three require that no game is open and no other of them is running. They reload the progress before they
  // call `on_finished`.

  /// The result has the number of added or updated games for each of `paths`.
  void import_files(std::vector<std::filesystem::path> paths, Callback<std::vector<Result<std::int64_t>>> on_finished);
  /// Without `game_id`, resets every game.
  void reset_progress(std::optional<std::string> game_id, Callback<Result<void>> on_finished);
  void undo_reset(Callback<Result<void>> on_finished);

  /// Adds the stored values to those in memory, as is needed after a recovery. A game may be open.
  void merge_stored_progress(std::function<void()> on_finished);

 private:
  /// Only after a recovery are the values in memory kept. Only after a reset has no merge taken place.
  enum class ReloadCause : std::uint8_t { recovery, import_or_undo, reset };

  [[nodiscard]] LoadHandle export_to_directories(std::vector<std::filesystem::path> directories,
                                                 Callback<Result<std::filesystem::path>> on_finished);
  template <typename Task, typename Value>
  void run_and_reload(Task task, ReloadCause cause, Callback<Value> on_finished);
  [[nodiscard]] LoadHandle reload_progress(ReloadCause cause, std::function<void()> on_finished);
  void update_counters_after_merge();

  storage::Store& store_;
  DataLoader& loader_;
  const PlatformServices& platform_;
  AchievementTracker& arcade_progress_;
  GameControllers& controllers_;
  LoadHandle operation_;
  LoadHandle recovery_load_;
};

}  // namespace brolly::app

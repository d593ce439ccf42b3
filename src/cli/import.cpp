#include <deque>
#include <format>
#include <ostream>
#include <stdexcept>
#include <vector>

#include "app/services/arcade_achievements.hpp"
#include "app/services/recovery_message.hpp"
#include "app/session/derived_counters.hpp"
#include "cli/commands.hpp"
#include "core/parsing.hpp"
#include "storage/sqlite_progress_store.hpp"
#include "storage/transfer.hpp"

namespace brolly::cli {
namespace {

/// Opening the save may have recovered it, and the window will not report that later.
void print_recoveries(storage::Store& store, ZonedTimestamp now, std::ostream& error_out) {
  using Kind = storage::SaveError::Kind;
  for (const storage::SaveError& error : store.drain_errors()) {
    if (error.kind == Kind::corrupt || error.kind == Kind::missing) {
      const auto [title, body, detail] = app::make_recovery_message(error, now.utc_offset);
      const std::string text = std::format("{}.\n{}\n{}", title.to_english(), body.to_english(), detail);
      error_out << "brolly: " << join(split(trim(text), '\n'), " ") << '\n';
    }
  }
}

void update_stored_counters(const games::GameRegistry& registry, storage::Store& store, ZonedTimestamp now) {
  std::deque<storage::SqliteProgressStore> progress_stores;
  const auto load_counters = [&](const std::string& game_id) -> ProgressStore& {
    storage::SqliteProgressStore& progress = progress_stores.emplace_back(store, game_id);
    progress.merge_loaded_data(store.read_blocking(storage::load_progress, game_id, std::span<const std::string>{}));
    return progress;
  };
  std::vector<app::GameProgress> all_games;
  for (const auto& definition : registry) {
    all_games.emplace_back(definition.get(), &load_counters(definition->get_info().id));
  }
  app::update_derived_counters(store, load_counters(app::kArcadeId), all_games, now);
  store.wait_until_idle();
  store.run_completions();
}

}  // namespace

void run_import(const games::GameRegistry& registry, storage::Store& store, const std::filesystem::path& path,
                ZonedTimestamp now, std::ostream& out, std::ostream& error_out) {
  const auto game_count = store.run_blocking(storage::import_save, path);
  print_recoveries(store, now, error_out);
  if (!game_count) {
    throw std::runtime_error(game_count.error());
  }
  update_stored_counters(registry, store, now);
  out << std::format("Imported {}: {} {} added or updated, and all records merged\n", path.string(), *game_count,
                     *game_count == 1 ? "game" : "games");
}

}  // namespace brolly::cli

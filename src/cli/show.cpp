#include <format>

#include "cli/commands.hpp"
#include "games/api/config_resolution.hpp"
#include "storage/saved_game_queries.hpp"

namespace brolly::cli {

void run_show(games::GameDefinition& definition, storage::Store& store, std::ostream& out) {
  const games::GameInfo& info = definition.get_info();
  const std::optional<storage::SavedGameRow> saved_game = store.read_blocking(storage::load_last_played_game, info.id);
  throw_on_save_error(store);
  if (!saved_game) {
    throw std::runtime_error(std::format("no game of {} is saved", info.id));
  }
  games::InMemoryGameStorage game_storage;
  const auto instance = games::deserialise_config(info, saved_game->descriptor.config_json)
                            .and_then([&](const games::GameConfig& config) {
                              return games::deserialise_instance(definition, config, saved_game->state, game_storage);
                            });
  if (!instance) {
    throw std::runtime_error(std::format("the saved game is damaged: {}", instance.error()));
  }
  print_state(**instance, true, out);
}

}  // namespace brolly::cli

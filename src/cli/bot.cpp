#include <nlohmann/json.hpp>

#include <ctime>
#include <format>
#include <ostream>
#include <utility>

#include "cli/commands.hpp"
#include "games/api/config_resolution.hpp"

namespace brolly::cli {

void run_bot(games::GameDefinition& definition, const games::GameConfig& config, int game_count,
             const games::BotOptions& options, std::ostream& out, std::ostream* progress_out) {
  constexpr std::int64_t kMovesPerProgressLine = 2000;
  constexpr std::string_view kEraseLine = "\r\33[K";
  const int max_moves =
      options.max_seconds ? 0 : games::get_mode_info(definition.get_info(), config.mode).max_bot_moves;
  games::BotSummary game_summary;
  double total_score = 0;
  std::int64_t total_move_count = 0;
  const std::clock_t start_time = std::clock();
  for (int index = 0; index < game_count; ++index) {
    games::GameConfig game_config = config;
    game_config.seed = Seed{std::to_underlying(config.seed) + static_cast<std::uint64_t>(index)};
    games::InMemoryGameStorage game_storage;
    const auto instance = definition.create_instance(game_config, game_storage);
    for (std::int64_t move = 0; (max_moves == 0 || move < max_moves) && instance->apply_bot_move(options); ++move) {
      if (++total_move_count % kMovesPerProgressLine == 0 && progress_out != nullptr) {
        *progress_out << std::format("{}game {} of {}, score {}", kEraseLine, index + 1, game_count,
                                     instance->get_status().score)
                      << std::flush;
      }
    }
    total_score += static_cast<double>(instance->get_status().score);
    definition.summarise_bot_game(config, instance->serialise_state(), game_summary);
  }
  if (progress_out != nullptr) {
    *progress_out << kEraseLine;
  }
  const double cpu_ms = 1000.0 * static_cast<double>(std::clock() - start_time) / CLOCKS_PER_SEC;

  Json summary = game_summary.to_json(game_count);
  summary["games"] = game_count;
  summary["mean_score"] = total_score / game_count;
  summary["cpu_ms_per_move"] = cpu_ms / static_cast<double>(std::max<std::int64_t>(1, total_move_count));
  out << summary << '\n';
}

}  // namespace brolly::cli

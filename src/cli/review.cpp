#include <nlohmann/json.hpp>

#include <format>
#include <ostream>

#include "cli/commands.hpp"
#include "core/input_error.hpp"

namespace brolly::cli {

void run_review(games::GameDefinition& definition, const games::GameConfig& config, const games::BotOptions& options,
                std::istream& in, std::ostream& out) {
  if (!definition.get_info().has_review) {
    throw InputError(std::format("{} has no review", definition.get_info().id));
  }
  games::InMemoryGameStorage game_storage;
  const auto instance = definition.create_instance(config, game_storage);
  apply_action_lines(*instance, options, in, [](bool /*is_accepted*/) {});
  Json review;
  instance->review_moves(review);
  out << dump_json_line(review) << '\n';
}

}  // namespace brolly::cli

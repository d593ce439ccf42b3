#include <ostream>

#include "cli/commands.hpp"
#include "games/api/game_code.hpp"

namespace brolly::cli {

void run_code(const games::GameDefinition& definition, games::GameConfig config, std::ostream& out) {
  config.has_fixed_seed |= !config.level && !config.level_text;
  out << games::encode_game_code(definition.get_info(), config) << '\n';
}

}  // namespace brolly::cli

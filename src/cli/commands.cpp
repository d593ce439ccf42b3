#include "cli/commands.hpp"

#include <nlohmann/json.hpp>

#include <format>
#include <ostream>

namespace brolly::cli {

void print_state(games::AnyGameInstance& instance, bool is_accepted, std::ostream& out) {
  Json state = instance.serialise_state();
  instance.add_sim_fields(state);
  state["accepted"] = is_accepted;
  out << dump_json_line(state) << '\n' << std::flush;
}

void throw_on_save_error(storage::Store& store) {
  if (const std::vector<storage::SaveError> errors = store.drain_errors(); !errors.empty()) {
    throw std::runtime_error(std::format("cannot read {}: {}", errors.front().path.string(), errors.front().cause));
  }
}

}  // namespace brolly::cli

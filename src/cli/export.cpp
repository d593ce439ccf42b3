#include <format>
#include <ostream>
#include <stdexcept>

#include "cli/commands.hpp"
#include "storage/transfer.hpp"

namespace brolly::cli {

void run_export(storage::Store& store, const std::filesystem::path& path, std::ostream& out) {
  const auto game_count = store.run_blocking(storage::export_save, path);
  if (!game_count) {
    throw std::runtime_error(game_count.error());
  }
  out << std::format("Exported {} {} and all records to {}\n", *game_count, *game_count == 1 ? "game" : "games",
                     path.string());
}

}  // namespace brolly::cli

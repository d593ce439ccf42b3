#pragma once

#include <filesystem>
#include <iosfwd>
#include <optional>
#include <span>
#include <string>

#include "app/launch_options.hpp"
#include "games/game_registry.hpp"

namespace brolly::cli {

struct Arguments {
  enum class Subcommand : std::uint8_t { play, sim, show, bot, review, code, records, export_save, import_save };

  Subcommand subcommand{};
  /// Null if no game was named.
  games::GameDefinition* definition = nullptr;
  app::LaunchOptions launch;
  std::optional<std::filesystem::path> data_directory;
  /// The FILE of `export` and `import`.
  std::filesystem::path transfer_path;
  /// The value of `--code`, which parse_arguments has decoded into `definition` and `launch`.
  std::optional<std::string> code;
  int game_count = 1;
  games::BotOptions bot;
};

/// Returns std::nullopt after printing `--help` or `--version` to `out`. Throws InputError.
[[nodiscard]] std::optional<Arguments> parse_arguments(std::span<const std::string> argument_list,
                                                       const games::GameRegistry& registry, std::ostream& out);

}  // namespace brolly::cli

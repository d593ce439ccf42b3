#include "cli/program.hpp"

#include <format>
#include <functional>
#include <iostream>
#include <ranges>

#include "app/main_loop.hpp"
#include "cli/arguments.hpp"
#include "cli/commands.hpp"
#include "core/input_error.hpp"
#include "games/api/config_resolution.hpp"
#include "platform/desktop.hpp"
#include "platform/system.hpp"
#include "platform/video_subsystem.hpp"
#include "storage/profile_directory.hpp"

namespace brolly::cli {
namespace {

using Subcommand = Arguments::Subcommand;

/// Resolves the config as for a player with no progress.
games::GameConfig resolve_config(const Arguments& arguments) {
  games::GameConfig config = arguments.launch.config.value_or(games::GameConfig{});
  if (!config.has_fixed_seed) {
    config.seed = platform::generate_seed();
  }
  return games::resolve_config(*arguments.definition, config, ProgressStore{}, platform::get_current_time().get_date());
}

/// Without `--profile` a command uses the first profile, so a script does not depend on who played last. Only a command
/// that writes creates a missing one.
storage::Store open_store(const std::filesystem::path& data_directory, const std::optional<std::string>& profile_name,
                          storage::AccessMode access_mode) {
  storage::ProfileDirectory profiles{data_directory};
  std::optional<storage::Profile> profile = profile_name ? profiles.find_profile(*profile_name) : storage::Profile{};
  if (!profile && access_mode == storage::AccessMode::read_write) {
    profile = profiles.add_profile(profile_name.value(), profiles.suggest_animal());
  } else if (!profile) {
    const auto quote_title = [](const storage::Profile& listed) { return quote(listed.get_title().to_english()); };
    throw InputError(std::format("there is no profile {}; the profiles are {}", quote(profile_name.value()),
                                 join(profiles.list_profiles() | std::views::transform(quote_title), ", ")));
  }
  return {profiles.get_save_directory(profile->id), access_mode};
}

void run_subcommand(const Arguments& arguments, const games::GameRegistry& registry,
                    const std::filesystem::path& assets_directory, Streams streams,
                    const std::function<void()>& on_first_frame) {
  // Only the commands that use the save need a home directory.
  const auto get_data_directory = [&] {
    return arguments.data_directory ? *arguments.data_directory : platform::get_default_data_directory();
  };
  switch (arguments.subcommand) {
    case Subcommand::play:
      if (arguments.launch.config) {
        games::validate_instance(*arguments.definition, resolve_config(arguments));
      }
      app::run_in_window(registry, assets_directory, get_data_directory(), arguments.launch, on_first_frame);
      break;
    case Subcommand::sim:
      run_sim(*arguments.definition, resolve_config(arguments), arguments.bot, streams.in, streams.out);
      break;
    case Subcommand::review:
      run_review(*arguments.definition, resolve_config(arguments), arguments.bot, streams.in, streams.out);
      break;
    case Subcommand::code: {
      const games::GameConfig config = resolve_config(arguments);
      games::validate_instance(*arguments.definition, config);
      run_code(*arguments.definition, config, streams.out);
      break;
    }
    case Subcommand::bot:
      run_bot(*arguments.definition, resolve_config(arguments), arguments.game_count, arguments.bot, streams.out,
              platform::is_stderr_terminal() ? &streams.errors : nullptr);
      break;
    case Subcommand::export_save: {
      storage::Store store =
          open_store(get_data_directory(), arguments.launch.profile_name, storage::AccessMode::read_only);
      run_export(store, arguments.transfer_path, streams.out);
      break;
    }
    case Subcommand::import_save: {
      storage::Store store =
          open_store(get_data_directory(), arguments.launch.profile_name, storage::AccessMode::read_write);
      run_import(registry, store, arguments.transfer_path, platform::get_current_time(), streams.out, streams.errors);
      break;
    }
    case Subcommand::show:
    case Subcommand::records: {
      storage::Store store =
          open_store(get_data_directory(), arguments.launch.profile_name, storage::AccessMode::read_only);
      arguments.subcommand == Subcommand::show
          ? run_show(*arguments.definition, store, streams.out)
          : run_records(registry, store, platform::get_current_time(), streams.out);
      break;
    }
  }
}

}  // namespace

int run_program(std::span<const std::string> argument_list, const std::filesystem::path& assets_directory,
                Streams streams) {
  bool is_opening_window = false;
  try {
    const games::GameRegistry registry = games::make_game_registry(assets_directory);
    if (const std::optional<Arguments> arguments = parse_arguments(argument_list, registry, streams.out)) {
      is_opening_window = arguments->subcommand == Subcommand::play;
      run_subcommand(*arguments, registry, assets_directory, streams, [&] { is_opening_window = false; });
    }
    for (const auto& definition : registry) {
      for (const AssetError& error : definition->drain_asset_errors()) {
        streams.errors << "brolly: " << error.what() << '\n';
      }
    }
    if (!streams.out.flush()) {
      throw std::runtime_error("cannot write the output");
    }
    return 0;
  } catch (const std::exception& error) {
    std::string cause = error.what();
    std::ranges::replace(cause, '\n', ' ');
    streams.errors << "brolly: " << cause << std::endl;  // NOLINT(performance-avoid-endl): the box blocks
    const bool is_input_error = dynamic_cast<const InputError*>(&error) != nullptr;
    // Whoever mistypes an option is at a terminal or is a script, unless a desktop entry holds the option.
    if (is_input_error ? platform::is_launched_from_desktop() : is_opening_window) {
      platform::VideoSubsystem::show_error_box(cause);
    }
    return is_input_error ? 2 : 1;
  }
}

}  // namespace brolly::cli

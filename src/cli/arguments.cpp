#include "cli/arguments.hpp"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <ranges>

#include "app/services/language.hpp"
#include "core/files.hpp"
#include "core/input_error.hpp"
#include "core/locale.hpp"
#include "core/typed_text.hpp"
#include "games/api/game_code.hpp"
#include "platform/system.hpp"
#include "storage/profile_directory.hpp"

namespace brolly::cli {
namespace {

using Subcommand = Arguments::Subcommand;

std::string normalise_argument(std::string_view text) { return to_lower_case(normalise_characters(trim(text))); }

const std::string& get_game_id(const std::unique_ptr<games::GameDefinition>& definition) {
  return definition->get_info().id;
}

int parse_count(const std::string& text, std::string_view value_name) {
  return static_cast<int>(parse_number(text, 1, 1'000'000, value_name));
}

/// Splits a size such as "5x5", "5 × 5" or "5*5".
std::vector<std::string> split_dimensions(const std::string& text) {
  std::string size = normalise_argument(text);
  for (const std::string_view times : {"×", "*"}) {
    if (const std::size_t index = size.find(times); index != std::string::npos) {
      size.replace(index, times.size(), "x");
    }
  }
  return split(size, 'x') | std::ranges::to<std::vector<std::string>>();
}

/// Returns every mode of every game. Options are parsed before the game is known, so their limits come from all.
auto list_modes(const games::GameRegistry& registry) {
  return registry |
         std::views::transform([](const auto& definition) { return std::span{definition->get_info().modes}; }) |
         std::views::join;
}

int parse_board_size(const std::string& text, const games::GameRegistry& registry) {
  auto sizes = list_modes(registry) | std::views::transform(&games::ModeInfo::sizes) | std::views::join |
               std::ranges::to<std::vector>();
  if (sizes.empty()) {
    throw InputError("no game takes --size");
  }
  const auto [min_size, max_size] = std::ranges::minmax(sizes);
  const std::vector<std::string> dimensions = split_dimensions(text);
  const bool is_square = dimensions.size() == 2 && dimensions[0] == dimensions[1];
  return static_cast<int>(
      parse_number(is_square ? dimensions[0] : text, min_size, max_size, "the size of the square board"));
}

int parse_level_number(const std::string& text, const games::GameRegistry& registry) {
  const int level_count = std::ranges::max(list_modes(registry) | std::views::transform(&games::ModeInfo::level_count));
  return static_cast<int>(parse_number(text, 1, std::max(1, level_count), "the level"));
}

render::PixelSize parse_window(const std::string& text) {
  const std::vector<std::string> dimensions = split_dimensions(text);
  if (dimensions.size() != 2) {
    throw InputError(std::format("write --window as WIDTHxHEIGHT, not {}", quote(text)));
  }
  using platform::kMaxWindowSize;
  using platform::kMinWindowSize;
  return {
      static_cast<int>(parse_number(dimensions[0], kMinWindowSize.width, kMaxWindowSize.width, "the window's width")),
      static_cast<int>(
          parse_number(dimensions[1], kMinWindowSize.height, kMaxWindowSize.height, "the window's height"))};
}

platform::RendererChoice parse_renderer(const std::string& text) {
  constexpr std::array<std::string_view, 3> kNames{"auto", "gpu", "software"};
  return static_cast<platform::RendererChoice>(parse_choice(text, kNames, "--renderer"));
}

std::string join_language_codes() { return join(get_locales() | std::views::transform(&Locale::code), ", "); }

std::string parse_language(const std::string& text) {
  const std::optional<std::string> language = app::find_language_code(normalise_argument(text));
  if (!language) {
    throw InputError(std::format("--lang must be one of {}, not {}", join_language_codes(), quote(text)));
  }
  return *language;
}

double validate_think_ms(double think_ms) {
  if (std::isnan(think_ms) || think_ms <= 0 || think_ms > 60'000) {
    throw InputError(std::format("--think-ms must be above 0 and at most 60000, not {}", think_ms));
  }
  return think_ms;
}

/// Registers the options with CLI11, each with a handler that stores its value in Arguments.
class OptionRegistrar {
 public:
  OptionRegistrar(const games::GameRegistry& registry, Arguments& arguments)
      : registry_(registry), arguments_(arguments) {}

  void register_options(CLI::App& program) {
    program.ignore_case();
    add_version_flag(program);
    program.require_subcommand(0, 1);
    program.footer(format_modes_help());
    add_game_options(program);
    add_window_options(program);
    add_save_options(program);

    add_subcommand(program, Subcommand::sim, "sim", "Play without a window: actions in, states out as JSON",
                   [this](CLI::App& command) { add_game_and_bot_options(command); });
    add_subcommand(program, Subcommand::show, "show", "Print the saved state of the game played last",
                   [this](CLI::App& command) { add_game_argument(command)->required(); });
    add_subcommand(program, Subcommand::bot, "bot", "Let the built-in player play, and print a summary",
                   [this](CLI::App& command) {
                     add_game_and_bot_options(command);
                     add_option(command, "--games", "N", "How many games to play",
                                [this](auto& text) { arguments_.game_count = parse_count(text, "--games"); });
                   });
    add_subcommand(program, Subcommand::review, "review", "Grade the sim actions on standard input",
                   [this](CLI::App& command) { add_game_and_bot_options(command); });
    add_subcommand(program, Subcommand::code, "code", "Print the share code of a level or a deal",
                   [this](CLI::App& command) { add_game_options(command); });
    add_subcommand(program, Subcommand::records, "records", "Print bests, totals, achievements and the streak as JSON",
                   [](CLI::App& /*command*/) {});
    add_subcommand(program, Subcommand::export_save, "export", "Write all progress to one file",
                   [this](CLI::App& command) { add_file_argument(command); });
    add_subcommand(program, Subcommand::import_save, "import", "Merge an exported file into the save",
                   [this](CLI::App& command) { add_file_argument(command); });
  }

 private:
  using OptionHandler = std::function<void(const std::string&)>;

  static CLI::Option* add_option(CLI::App& command, const std::string& name, const std::string& value,
                                 const std::string& help, const OptionHandler& handler) {
    return command.add_option_function<std::string>(name, handler, help)->type_name(value)->ignore_case();
  }

  static void add_version_flag(CLI::App& command) { command.set_version_flag("--version", "brolly " BROLLY_VERSION); }

  /// `add_options` runs only if the subcommand is given. Adding every option would delay each start by a millisecond.
  void add_subcommand(CLI::App& program, Subcommand subcommand, const std::string& name, const std::string& help,
                      const std::function<void(CLI::App&)>& add_options) {
    CLI::App* command = program.add_subcommand(name, help);
    command->preparse_callback([=, this](std::size_t /*argument_count*/) {
      arguments_.subcommand = subcommand;
      add_version_flag(*command);
      add_save_options(*command);
      add_options(*command);
    });
  }

  [[nodiscard]] std::string join_game_ids() const { return join(registry_ | std::views::transform(get_game_id), ", "); }

  [[nodiscard]] std::string format_modes_help() const {
    std::string help = "Modes, default first:";
    for (const auto& definition : registry_) {
      help += std::format("\n  {:8}", definition->get_info().id);
      for (const games::ModeInfo& mode : definition->get_info().modes) {
        help += " " + mode.id;
        if (!mode.options.empty()) {
          help +=
              std::format(" (--option {})", join(mode.options | std::views::transform(&games::ModeOption::id), "|"));
        }
      }
    }
    return help;
  }

  CLI::Option* add_game_argument(CLI::App& command) {
    return add_option(command, "GAME", "", join_game_ids(), [this](const std::string& name) {
      if (normalise_argument(name) == "help") {
        throw CLI::CallForHelp{};
      }
      const auto found = std::ranges::find(registry_, normalise_argument(name), get_game_id);
      if (found == registry_.end()) {
        throw InputError(std::format("there is no game {}; the games are {}", quote(name), join_game_ids()));
      }
      arguments_.definition = found->get();
      arguments_.launch.game_id = arguments_.definition->get_info().id;
    });
  }

  void add_file_argument(CLI::App& command) {
    add_option(command, "FILE", "", "The exported file", [this](const std::string& path) {
      arguments_.transfer_path = platform::expand_home_directory(path);
    })->required();
  }

  games::GameConfig& get_config() {
    return arguments_.launch.config ? *arguments_.launch.config : arguments_.launch.config.emplace();
  }

  void add_game_options(CLI::App& command) {
    add_game_argument(command);
    add_option(command, "--mode", "M", "One of the game's modes",
               [this](auto& text) { get_config().mode = normalise_argument(text); });
    add_option(command, "--size", "N", "The board's side",
               [this](auto& text) { get_config().size = parse_board_size(text, registry_); });
    add_option(command, "--level", "N", "The level to play",
               [this](auto& text) { get_config().level = parse_level_number(text, registry_); });
    add_option(command, "--option", "O", "One of the mode's options",
               [this](auto& text) { get_config().option = normalise_argument(text); });
    add_option(command, "--level-file", "F", "A level of your own", [this](auto& file) {
      get_config().level_text = read_file(platform::expand_home_directory(file), games::kMaxLevelFileBytes);
    });
    add_option(command, "--seed", "N", "The same seed gives the same game", [this](auto& text) {
      get_config().seed = parse_seed(text);
      get_config().has_fixed_seed = true;
    });
    add_option(command, "--board", "B", "Start from this board: rows between /, cells between commas",
               [this](auto& text) { get_config().board = text; });
    add_option(command, "--date", "YYYY-MM-DD", "That day's challenge",
               [this](auto& text) { get_config().date = parse_date(normalise_argument(text)); });
    add_option(command, "--code", "CODE", "Open a share code", [this](auto& text) { arguments_.code = text; });
  }

  void add_game_and_bot_options(CLI::App& command) {
    add_game_options(command);
    games::BotOptions& bot = arguments_.bot;
    add_option(command, "--skill", "S", "casual, regular or expert (the default)",
               [&](auto& text) { bot.skill = kSkills.at(parse_choice(text, kSkillIds, "--skill")); });
    add_option(command, "--seconds", "N", "When the runner's bot stops a run",
               [&](auto& text) { bot.max_seconds = parse_count(text, "--seconds"); });
    command
        .add_option_function<double>(
            "--think-ms", [&](double ms) { bot.think_ms = validate_think_ms(ms); },
            "About how long to think for each move")
        ->type_name("T")
        ->ignore_case();
  }

  void add_window_options(CLI::App& command) {
    app::LaunchOptions& launch = arguments_.launch;
    add_option(command, "--window", "WxH", "The window's size",
               [&](auto& text) { launch.window_size = parse_window(text); });
    command.add_flag("--fullscreen", launch.is_fullscreen, "Fill the screen")->ignore_case();
    command.add_flag("--mute", launch.is_muted, "Start without sound")->ignore_case();
    add_option(command, "--renderer", "R", "auto, gpu or software",
               [&](auto& text) { launch.renderer = parse_renderer(text); });
    add_option(command, "--lang,--language", "L", join_language_codes(),
               [&](auto& text) { launch.language = parse_language(text); });
  }

  void add_save_options(CLI::App& command) {
    add_option(command, "--data-dir", "D", "Where progress is kept", [this](const std::string& directory) {
      if (directory.empty()) {
        throw InputError("--data-dir is empty");
      }
      arguments_.data_directory = platform::expand_home_directory(directory);
    });
    add_option(command, "--profile", "NAME", "Whose progress to use",
               [this](auto& text) { arguments_.launch.profile_name = storage::parse_profile_name(text); });
  }

  const games::GameRegistry& registry_;
  Arguments& arguments_;
};

/// Replaces the game and its options with those in `arguments.code`.
void apply_code(Arguments& arguments, const games::GameRegistry& registry) {
  if (arguments.launch.config) {
    throw InputError("give --code or game options, not both");
  }
  const auto [definition, config] = games::decode_game_code(*arguments.code, registry);
  if (arguments.definition != nullptr && arguments.definition != definition) {
    throw InputError(
        std::format("the code is for {}, not for {}", definition->get_info().id, arguments.definition->get_info().id));
  }
  arguments.definition = definition;
  arguments.launch.game_id = definition->get_info().id;
  arguments.launch.config = config;
}

void validate_option_combination(const Arguments& arguments) {
  constexpr std::array kGameSubcommands{Subcommand::sim, Subcommand::bot, Subcommand::review, Subcommand::code};
  if (std::ranges::contains(kGameSubcommands, arguments.subcommand) && arguments.definition == nullptr) {
    throw InputError("GAME is required");
  }
  const std::optional<games::GameConfig>& config = arguments.launch.config;
  if (config && arguments.definition == nullptr) {
    throw InputError("game options need a game, as in: brolly 2048 --size 5");
  }
  if (config && config->has_fixed_seed && (config->is_daily() || config->date)) {
    throw InputError("a daily challenge takes its seed from the date, not from --seed");
  }
}

}  // namespace

std::optional<Arguments> parse_arguments(std::span<const std::string> argument_list,
                                         const games::GameRegistry& registry, std::ostream& out) {
  Arguments arguments;
  CLI::App program{"Brolly Arcade: small games for five spare minutes.", "brolly"};
  OptionRegistrar registrar{registry, arguments};
  registrar.register_options(program);
  try {
    program.parse(std::vector<std::string>{argument_list.rbegin(), argument_list.rend()});
  } catch (const CLI::Success& success) {
    program.exit(success, out);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    throw InputError(error.what());
  }
  arguments.code ? apply_code(arguments, registry) : validate_option_combination(arguments);
  return arguments;
}

}  // namespace brolly::cli

#include "games/api/config_resolution.hpp"

#include <nlohmann/json.hpp>

#include <format>

#include "core/input_error.hpp"
#include "core/level_progress.hpp"

namespace brolly::games {
namespace {

/// Returns the id of the first mode that accepts the options in `config`.
std::string infer_mode(const GameInfo& info, const GameConfig& config) {
  if (config.date) {
    return std::string{kDailyMode};
  }
  const auto found = std::ranges::find_if(info.modes, [&](const ModeInfo& mode) {
    return config.option ? std::ranges::contains(mode.options, *config.option, &ModeOption::id)
                         : (config.level || config.level_text) && mode.level_count > 0;
  });
  return found != info.modes.end() ? found->id : info.modes.front().id;
}

void validate_config(const GameInfo& info, const GameConfig& config) {
  const ModeInfo& mode = get_mode_info(info, config.mode);
  const auto reject_option_if = [&](bool is_given, std::string_view option) {
    if (is_given) {
      throw InputError(std::format("{} in mode {} takes no {}", info.id, mode.id, option));
    }
  };
  reject_option_if(config.board && !mode.accepts_custom_board, "--board");
  reject_option_if(config.size && mode.sizes.empty(), "--size");
  reject_option_if(config.level && mode.level_count == 0, "--level");
  reject_option_if(config.level_text && !mode.accepts_level_file, "--level-file");
  reject_option_if(config.option && mode.options.empty(), "--option");
  reject_option_if(config.ghost && !mode.accepts_ghost, "ghost");
  if (config.option && !std::ranges::contains(mode.options, *config.option, &ModeOption::id)) {
    throw InputError(std::format("--option must be one of {}, not {}",
                                 join(mode.options | std::views::transform(&ModeOption::id), ", "),
                                 quote(*config.option)));
  }
  reject_option_if(config.date.has_value() != config.is_daily(), "--date");
  if (config.level && config.level_text) {
    throw InputError("give --level or --level-file, not both");
  }
  if (!mode.sizes.empty() && !std::ranges::contains(mode.sizes, config.size.value_or(0))) {
    throw InputError(
        std::format("the size must be one of {}, not {}", join(mode.sizes, ", "), config.size.value_or(0)));
  }
  if (mode.level_count > 0 && !config.level_text && (config.level < 1 || config.level > mode.level_count)) {
    throw InputError(std::format("the level must be from 1 to {}, not {}", mode.level_count, config.level.value_or(0)));
  }
}

template <typename Function>
std::expected<std::invoke_result_t<Function>, std::string> catch_input_error(const Function& function) {
  try {
    return function();
  } catch (const InputError& error) {
    return std::unexpected{error.what()};
  }
}

}  // namespace

const ModeInfo& get_mode_info(const GameInfo& info, std::string_view mode_id) {
  const auto found = std::ranges::find(info.modes, mode_id, &ModeInfo::id);
  if (found == info.modes.end()) {
    throw InputError(std::format("{} has no mode {}; it has {}", info.id, quote(mode_id),
                                 join(info.modes | std::views::transform(&ModeInfo::id), ", ")));
  }
  return *found;
}

Seed get_daily_seed(const GameInfo& info, Date date) { return hash_to_seed(info.id + format_iso_date(date)); }

GameConfig resolve_config(GameDefinition& definition, GameConfig config, const ProgressStore& progress, Date today) {
  const GameInfo& info = definition.get_info();
  const ModeInfo& mode = get_mode_info(info, config.mode.empty() ? infer_mode(info, config) : config.mode);
  config.mode = mode.id;
  if (config.is_daily()) {
    config.date = config.date.value_or(today);
    config.seed = get_daily_seed(info, *config.date);
    config.has_fixed_seed = true;
  }
  if (!mode.has_random_deal) {
    config.seed = {};
    config.has_fixed_seed = false;
  }
  if (!config.board || mode.accepts_custom_board) {
    definition.apply_config_defaults(config, progress);
  }
  if (mode.level_count > 0 && !config.level && !config.level_text) {
    config.level = find_next_level(progress, mode.level_count);
  }
  if (!mode.options.empty() && config.option == mode.options.front().id) {
    config.option.reset();
  }
  if (!config.size && !mode.sizes.empty()) {
    config.size = mode.default_size;
  }
  validate_config(info, config);
  return config;
}

void validate_instance(GameDefinition& definition, const GameConfig& config) {
  if (!config.board && !config.level_text && !config.ghost) {
    return;
  }
  try {
    InMemoryGameStorage storage;
    std::ignore = definition.create_instance(config, storage);
  } catch (const AssetError&) {  // NOLINT(bugprone-empty-catch): the app reports it when it opens the game
  }
}

std::expected<GameConfig, std::string> deserialise_config(const GameInfo& info, const std::string& config_json) {
  return catch_input_error([&] {
    auto config = read_json<GameConfig>(parse_json(config_json));
    validate_config(info, config);
    return config;
  });
}

std::expected<std::unique_ptr<AnyGameInstance>, std::string> deserialise_instance(GameDefinition& definition,
                                                                                  const GameConfig& config,
                                                                                  const std::string& state_json,
                                                                                  GameStorage& storage) {
  return catch_input_error([&] { return definition.restore_instance(config, parse_json(state_json), storage); });
}

std::expected<GamePreview, std::string> deserialise_preview(const GameDefinition& definition,
                                                            const std::string& state_json) {
  return catch_input_error([&] { return definition.make_preview(parse_json(state_json)); });
}

LocalisedText describe_config(const GameInfo& info, const GameConfig& config) {
  const ModeInfo& mode_info = get_mode_info(info, config.mode);
  const LocalisedText& mode = mode_info.title;
  if (config.level_name) {
    return LocalisedText::from_verbatim(*config.level_name);
  }
  if (!mode_info.options.empty()) {
    const auto option =
        std::ranges::find(mode_info.options, config.option.value_or(mode_info.options.front().id), &ModeOption::id);
    return LocalisedText::from_format("{} · {}", {mode, option->title});
  }
  if (config.date) {
    return LocalisedText::from_format("{} · {}", {mode, LocalisedText::from_date(*config.date)});
  }
  if (config.level || config.level_text) {
    return config.level ? mode_info.format_level_title(*config.level) : tr("Your own level");
  }
  return config.size ? LocalisedText::from_format("{0} · {1} × {1}", {mode, *config.size}) : mode;
}

std::vector<GameConfig> list_variants(const GameInfo& info) {
  std::vector<GameConfig> variants;
  for (const ModeInfo& mode : info.modes) {
    for (const int size : mode.sizes) {
      variants.push_back({.mode = mode.id, .size = size});
    }
    for (int level = 1; level <= mode.level_count; ++level) {
      variants.push_back({.mode = mode.id, .level = level});
    }
    if (mode.sizes.empty() && mode.level_count == 0) {
      variants.push_back({.mode = mode.id});
    }
    for (const ModeOption& option : mode.options | std::views::drop(1)) {
      variants.push_back({.mode = mode.id, .option = option.id});
    }
  }
  return variants;
}

}  // namespace brolly::games

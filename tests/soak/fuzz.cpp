// The libFuzzer entry point. BROLLY_FUZZ_PARSER names a parser in select_fuzz_function.
// The first line of an input is "GAME MODE", and the rest is the text to parse.

#include <nlohmann/json.hpp>

#include <cstdlib>
#include <fstream>
#include <map>
#include <ranges>
#include <sstream>
#include <stdexcept>
#include <string>

#include "cli/commands.hpp"
#include "core/input_error.hpp"
#include "core/json_archive.hpp"
#include "core/parsing.hpp"
#include "core/share_code.hpp"
#include "games/api/config_resolution.hpp"
#include "games/api/game_code.hpp"
#include "games/game_registry.hpp"
#include "storage/transfer.hpp"
#include "support/random_actions.hpp"
#include "support/temp_directory.hpp"

namespace brolly::games {
namespace {

constexpr int kActionCount = 6;

GameConfig resolve_with_defaults(GameDefinition& definition, GameConfig config) {
  return resolve_config(definition, std::move(config), ProgressStore{}, Date{});
}

/// Throws std::logic_error, which libFuzzer reports, unless `instance` accepts actions and can then be restored.
void check_playable(GameDefinition& definition, const GameConfig& config, AnyGameInstance& instance,
                    GameStorage& storage) {
  Random random;
  try {
    for (int index = 0; index < kActionCount; ++index) {
      instance.apply_text_action(split_tokens(test::make_random_action(instance, random)));
    }
  } catch (const InputError& error) {
    throw std::logic_error(error.what());
  }
  const auto restored = deserialise_instance(definition, config, dump_json_line(instance.serialise_state()), storage);
  if (!restored) {
    throw std::logic_error(restored.error());
  }
}

void check_new_game(GameDefinition& definition, const GameConfig& requested_config) {
  const std::string config_json = dump_json_line(write_json(resolve_with_defaults(definition, requested_config)));
  if (const auto config = deserialise_config(definition.get_info(), config_json)) {
    InMemoryGameStorage storage;
    check_playable(definition, *config, *definition.create_instance(*config, storage), storage);
  }
}

void fuzz_board(GameDefinition& definition, const std::string& mode, const std::string& text) {
  check_new_game(definition, {.mode = mode, .board = text});
}

void fuzz_level(GameDefinition& definition, const std::string& mode, const std::string& text) {
  check_new_game(definition, {.mode = mode, .level_text = text});
}

void fuzz_ghost(GameDefinition& definition, const std::string& mode, const std::string& text) {
  check_new_game(definition, {.mode = mode, .ghost = text});
}

void fuzz_code(GameDefinition& /*definition*/, const std::string& /*mode*/, const std::string& text) {
  const GameRegistry registry = make_game_registry(BROLLY_ASSETS);
  const SharedGame game = decode_game_code(text, registry);
  check_new_game(*game.definition, game.config);
}

/// Random text would never pass a code's checksum, so this encodes `text` as the payload of a valid code.
void fuzz_code_payload(GameDefinition& definition, const std::string& mode, const std::string& text) {
  fuzz_code(definition, mode, encode_share_code(text, ""));
}

/// Imports `bytes` into an empty save, which must then be readable, and reads it as the commands do.
void fuzz_import(GameDefinition& definition, const std::string& /*mode*/, const std::string& bytes) {
  const test::TempDirectory directory;
  std::ofstream{directory / "import.db", std::ios::binary} << bytes;
  storage::Store store{directory / "save", storage::AccessMode::read_write};
  if (store.run_blocking(storage::import_save, directory / "import.db")) {
    std::ostringstream output;
    cli::run_records(make_game_registry(BROLLY_ASSETS), store, {}, output);
    try {
      cli::run_show(definition, store, output);
    } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): `show` may refuse an invalid state
    }
  }
}

void fuzz_sim(GameDefinition& definition, const std::string& mode, const std::string& text) {
  std::istringstream input{text};
  std::ostringstream output;
  cli::run_sim(definition, resolve_with_defaults(definition, {.mode = mode}), {}, input, output);
}

void fuzz_state(GameDefinition& definition, const std::string& mode, const std::string& text) {
  InMemoryGameStorage storage;
  const GameConfig config = resolve_with_defaults(definition, {.mode = mode});
  if (const auto instance = deserialise_instance(definition, config, text, storage)) {
    check_playable(definition, config, **instance, storage);
  }
}

using FuzzFunction = decltype(&fuzz_sim);

FuzzFunction select_fuzz_function() {
  const std::map<std::string, FuzzFunction> functions{{"boards", fuzz_board},  {"codes", fuzz_code},
                                                      {"ghosts", fuzz_ghost},  {"imports", fuzz_import},
                                                      {"levels", fuzz_level},  {"payloads", fuzz_code_payload},
                                                      {"puzzles", fuzz_level}, {"sim", fuzz_sim},
                                                      {"stages", fuzz_level},  {"states", fuzz_state}};
  const char* name = std::getenv("BROLLY_FUZZ_PARSER");  // NOLINT(concurrency-mt-unsafe): single-threaded
  if (name == nullptr || !functions.contains(name)) {
    throw std::invalid_argument("BROLLY_FUZZ_PARSER must be one of " + join(functions | std::views::keys, ", "));
  }
  return functions.at(name);
}

void run_input(const std::string& input) {
  static const GameRegistry registry = make_game_registry(BROLLY_ASSETS);
  static const FuzzFunction fuzz_function = select_fuzz_function();
  const std::size_t newline_index = input.find('\n');
  const Tokens header = split_tokens(std::string_view{input}.substr(0, newline_index));
  for (const auto& definition : registry) {
    if (newline_index != std::string::npos && header.size() == 2 && header[0] == definition->get_info().id) {
      fuzz_function(*definition, std::string{header[1]}, input.substr(newline_index + 1));
    }
  }
}

}  // namespace
}  // namespace brolly::games

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) try {
  brolly::games::run_input({data, size});
  return 0;
} catch (const brolly::InputError&) {
  return 0;
}

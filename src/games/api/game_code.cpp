#include "games/api/game_code.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <format>
#include <utility>

#include "core/input_error.hpp"
#include "core/share_code.hpp"
#include "games/api/config_resolution.hpp"

namespace brolly::games {
namespace {

/// The compression dictionary. Changing it requires a new version of the share code.
constexpr std::string_view kCodeDictionary =
    R"({"challenge":{"assisted":false,"score":0,"won":true},"won":false},"mode":)"
    R"(2048 {"board":"0,0,0,0/","date":"2027-01-01","level":1,"mode":"classic","repeatable":true,"seed":"0","size":4})"
    R"(runner {"ghost":"","mode":"endless","option":"","repeatable":true,"seed":"0"}"mode":"stages","mode":"daily",)"
    R"(match3 {"level_text":"name: My level\ntip: \nmoves: 20\nanimals: fox frog chick panda rabbit owl elephant\n)"
    R"(goal: 20 foxes, frogs, chicks, pandas, rabbits, owls, elephants, eggs, crates, cages, vines, all mud, score\n)"
    R"(stars: 4000 6000\nboard:\n. . . . . . . .\n. . . . . . . .\n","mode":"levels","seed":"0"})";

}  // namespace

std::string encode_game_code(const GameInfo& info, GameConfig config) {
  config.level_name.reset();
  if (!config.has_fixed_seed || config.date) {
    config.seed = {};
  }
  return encode_share_code(info.id + " " + dump_json_line(write_json(config)), kCodeDictionary);
}

SharedGame decode_game_code(std::string_view text, std::span<const std::unique_ptr<GameDefinition>> definitions) {
  const std::string payload = decode_share_code(text, kCodeDictionary);
  const std::string game_id = payload.substr(0, payload.find(' '));
  const auto found = std::ranges::find(definitions, game_id, [](const auto& game) { return game->get_info().id; });
  if (found == definitions.end()) {
    throw InputError(std::format("the code is for the game {}, from a newer release", quote(game_id)));
  }
  auto config = deserialise_config((*found)->get_info(), payload.substr(game_id.size()));
  if (!config) {
    throw InputError(std::format("the code needs a newer release: {}", config.error()));
  }
  config->level_name.reset();
  return {found->get(), std::move(*config)};
}

}  // namespace brolly::games

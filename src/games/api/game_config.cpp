#include "games/api/game_config.hpp"

#include <format>
#include <utility>

namespace brolly::games {

std::string GameConfig::get_variant_key() const {
  if (option) {
    return std::format("{}/{}", mode, *option);
  }
  const std::optional<int> number = size ? size : level;
  return number ? std::format("{}/{}", mode, *number) : mode;
}

std::string GameConfig::get_slot_key() const {
  std::string key = get_variant_key();
  if (date) {
    key += " " + format_iso_date(*date);
  } else if (has_fixed_seed) {
    key += std::format(" seed {}", std::to_underlying(seed));
  }
  if (!counts_for_records()) {
    key += std::format(" custom {}", std::to_underlying(hash_to_seed(board.value_or("") + level_text.value_or(""))));
  }
  if (ghost) {
    key += std::format(" ghost {}", std::to_underlying(hash_to_seed(*ghost)));
  }
  if (challenge) {
    key += std::format(" challenge {} {}", challenge->score, challenge->is_won);
  }
  return key;
}

void visit_fields(JsonArchive archive, GameConfig& config) {
  const auto visit_number = [](JsonArchive field, int& value) { field.visit_int(value, 1, 1'000'000); };
  const auto visit_string = [](JsonArchive field, std::string& value) { field.visit_string(value); };
  archive["mode"].visit_string(config.mode);
  archive["seed"].visit_seed(config.seed);
  archive.visit_optional("size", config.size, visit_number);
  archive.visit_optional("level", config.level, visit_number);
  archive.visit_optional("board", config.board, visit_string);
  archive.visit_optional("level_text", config.level_text, visit_string);
  archive.visit_optional("level_name", config.level_name, visit_string);
  archive.visit_optional("option", config.option, visit_string);
  archive.visit_optional("ghost", config.ghost, visit_string);
  archive.visit_optional("challenge", config.challenge, [](JsonArchive field, GameOutcome& outcome) {
    constexpr Score kMaxOutcomeScore = 1'000'000'000'000'000;
    field["assisted"].visit_bool(outcome.is_assisted);
    field["score"].visit_int(outcome.score, -kMaxOutcomeScore, kMaxOutcomeScore);
    field["won"].visit_bool(outcome.is_won);
  });
  archive.visit_optional("date", config.date,
                         [](JsonArchive field, Date& date) { field.visit_text(date, format_iso_date, parse_date); });

  // The key is omitted when false.
  std::optional<bool> has_fixed_seed = config.has_fixed_seed ? std::optional{true} : std::nullopt;
  archive.visit_optional("repeatable", has_fixed_seed, [](JsonArchive field, bool& value) { field.visit_bool(value); });
  config.has_fixed_seed = has_fixed_seed.value_or(false);
}

}  // namespace brolly::games

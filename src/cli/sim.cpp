#include <array>
#include <format>
#include <istream>

#include "cli/commands.hpp"
#include "core/input_error.hpp"
#include "core/typed_text.hpp"

namespace brolly::cli {
namespace {

/// Returns std::nullopt at the end of `in`. Never buffers more than kMaxSimLineLength characters.
std::optional<std::string> read_line(std::istream& in) {
  std::array<char, kMaxSimLineLength + 1> buffer{};
  in.getline(buffer.data(), buffer.size());
  if (in.fail() && in.gcount() > 0) {
    throw InputError(std::format("it is longer than {} characters", kMaxSimLineLength));
  }
  const auto length = static_cast<std::size_t>(in.gcount() - (in.eof() ? 0 : 1));
  return in.fail() ? std::nullopt : std::optional{std::string{buffer.data(), length}};
}

}  // namespace

void apply_action_lines(games::AnyGameInstance& instance, const games::BotOptions& options, std::istream& in,
                        const std::function<void(bool)>& on_action) {
  std::int64_t line_number = 1;
  try {
    for (; const std::optional<std::string> line = read_line(in); ++line_number) {
      const std::string normalised = to_lower_case(normalise_characters(*line));
      if (const Tokens tokens = split_tokens(normalised); !tokens.empty()) {
        on_action(tokens == Tokens{"bot"} ? instance.apply_bot_move(options) : instance.apply_text_action(tokens));
      }
    }
  } catch (const InputError& error) {
    throw InputError(std::format("line {}: {}", line_number, error.what()));
  }
}

void run_sim(games::GameDefinition& definition, const games::GameConfig& config, const games::BotOptions& options,
             std::istream& in, std::ostream& out) {
  games::InMemoryGameStorage game_storage;
  const auto instance = definition.create_instance(config, game_storage);
  print_state(*instance, true, out);
  apply_action_lines(*instance, options, in, [&](bool is_accepted) { print_state(*instance, is_accepted, out); });
}

}  // namespace brolly::cli

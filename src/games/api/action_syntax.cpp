#include "games/api/action_syntax.hpp"

#include <algorithm>
#include <format>
#include <ranges>

#include "core/input_error.hpp"

namespace brolly::games {
namespace {

std::string format_usage(const ActionSignature& signature) {
  std::string usage{signature.name};
  for (const OperandSpec& operand : signature.operands) {
    usage += std::format(" {}", operand.name);
  }
  return usage;
}

}  // namespace

ParsedAction parse_action(const Tokens& tokens, std::span<const ActionSignature> signatures) {
  const auto found = std::ranges::find_if(signatures, [&](const ActionSignature& signature) {
    return tokens.size() == signature.operands.size() + 1 && tokens.front() == signature.name;
  });
  if (found == signatures.end()) {
    throw InputError(std::format("{} is not an action; the actions are {} and bot", quote(join(tokens, " ")),
                                 join(signatures | std::views::transform(format_usage), ", ")));
  }
  ParsedAction action{.signature_index = static_cast<std::size_t>(found - signatures.begin())};
  for (const auto& [operand, token] : std::views::zip(found->operands, tokens | std::views::drop(1))) {
    action.operands.push_back(parse_number(token, operand.min, operand.max, operand.name));
  }
  return action;
}

}  // namespace brolly::games

#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "core/parsing.hpp"

namespace brolly::games {

/// An integer operand of a `sim` action, with inclusive bounds.
struct OperandSpec {
  /// As in usage messages: "ROW", "MS".
  std::string_view name;
  std::int64_t min = 0;
  std::int64_t max = 0;
};

/// The form of one `sim` line, such as `wait MS`.
struct ActionSignature {
  std::string_view name;
  std::vector<OperandSpec> operands;
};

using Operands = std::span<const std::int64_t>;

/// One entry of a game's table of `sim` actions.
template <typename Action>
struct ActionSyntax {
  ActionSignature signature;
  std::function<Action(Operands)> make_action;
};

struct ParsedAction {
  std::size_t signature_index = 0;
  std::vector<std::int64_t> operands;
};

/// Matches lower-case `tokens` with one of `signatures`. Throws InputError, which lists the valid forms.
[[nodiscard]] ParsedAction parse_action(const Tokens& tokens, std::span<const ActionSignature> signatures);

}  // namespace brolly::games

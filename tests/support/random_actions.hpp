#pragma once

#include <algorithm>
#include <format>
#include <string>

#include "core/random.hpp"
#include "games/api/game_instance.hpp"

namespace brolly::test {

/// Returns a syntactically valid `sim` line for `instance`, which its rules may accept or reject. The operands are
/// log-uniform below 4,096 and differ by at most 1, which yields both adjacent cells and waits of any length.
[[nodiscard]] inline std::string make_random_action(const games::AnyGameInstance& instance, Random& random) {
  const auto signatures = instance.get_action_signatures();
  const games::ActionSignature& signature = random.pick_element(signatures);
  const std::int64_t base = random.next_int(1 << random.next_int_in_range(1, 12));
  std::string line{signature.name};
  for (const games::OperandSpec& operand : signature.operands) {
    line += std::format(" {}", std::clamp(base + random.next_int(2), operand.min, operand.max));
  }
  return line;
}

}  // namespace brolly::test

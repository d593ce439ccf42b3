#include "platform/system.hpp"

#include <cstdint>
#include <random>

namespace brolly::platform {

Seed generate_seed() {
  std::random_device entropy;
  return Seed{std::uniform_int_distribution<std::uint64_t>{}(entropy)};
}

}  // namespace brolly::platform

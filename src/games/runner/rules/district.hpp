#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

#include "core/localised_text.hpp"

namespace brolly::runner {

/// In the order of a run's first round.
enum class District : std::uint8_t { old_town, market, docks, railway, factories, fair };

inline constexpr std::array kDistricts{District::old_town, District::market,    District::docks,
                                       District::railway,  District::factories, District::fair};
inline constexpr int kDistrictCount = kDistricts.size();

/// The names in saves, stage files, `sim` and `--option`.
inline constexpr auto kDistrictIds =
    std::to_array<std::string_view>({"old-town", "market", "docks", "railway", "factories", "fair"});

[[nodiscard]] constexpr std::string_view get_district_id(District district) {
  return kDistrictIds[std::to_underlying(district)];
}

[[nodiscard]] LocalisedText get_district_title(District district);

}  // namespace brolly::runner

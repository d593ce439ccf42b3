#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/colour.hpp"
#include "core/localised_text.hpp"
#include "core/progress_store.hpp"

namespace brolly::runner {

enum class CosmeticSlot : std::uint8_t { hat, umbrella, bicycle };
inline constexpr std::array kCosmeticSlots{CosmeticSlot::hat, CosmeticSlot::umbrella, CosmeticSlot::bicycle};

/// The last reward for missions.
inline constexpr int kCrownMissionCount = 48;

/// A hat, an umbrella or a bicycle. It has no effect on the rules.
struct Cosmetic {
  CosmeticSlot slot = CosmeticSlot::hat;
  /// Stored in saves, and also the name of the SVG file.
  std::string id;
  LocalisedText name;
  /// In pence. The item is owned from the start if this is 0.
  int price = 0;
  /// Completing this many missions also unlocks it.
  std::optional<int> reward_mission_count;
  /// Only for umbrellas.
  Colour furled_colour;

  [[nodiscard]] bool is_unlocked(const ProgressStore& progress) const;
};

struct Loadout {
  const Cosmetic* hat = nullptr;
  const Cosmetic* umbrella = nullptr;
  const Cosmetic* bicycle = nullptr;

  void equip(const Cosmetic& cosmetic);
  [[nodiscard]] bool is_equipped(const Cosmetic& cosmetic) const {
    return hat == &cosmetic || umbrella == &cosmetic || bicycle == &cosmetic;
  }
};

/// Returns the key of the ProgressStore string that holds the id of the cosmetic equipped in `slot`.
[[nodiscard]] std::string get_cosmetic_key(CosmeticSlot slot);

/// Sorted by slot, then by price.
[[nodiscard]] const std::vector<Cosmetic>& get_cosmetics();
/// Returns the first cosmetic of `slot` if `id` is unknown or locked.
[[nodiscard]] const Cosmetic& get_cosmetic_or_default(CosmeticSlot slot, const std::string& id,
                                                      const ProgressStore& progress);
[[nodiscard]] Loadout get_default_loadout();
[[nodiscard]] Loadout load_equipped_loadout(const ProgressStore& progress);
void equip_cosmetic(const Cosmetic& cosmetic, ProgressStore& progress);

}  // namespace brolly::runner

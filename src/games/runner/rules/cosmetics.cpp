#include "games/runner/rules/cosmetics.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "core/wallet.hpp"
#include "games/runner/rules/stats.hpp"

namespace brolly::runner {

std::string get_cosmetic_key(CosmeticSlot slot) {
  return std::array{"hat", "umbrella", "bicycle"}.at(std::to_underlying(slot));
}

bool Cosmetic::is_unlocked(const ProgressStore& progress) const {
  return price == 0 || is_item_unlocked(progress, id) ||
         (reward_mission_count && progress.get_counter(counter::kCompletedMissions) >= *reward_mission_count);
}

const std::vector<Cosmetic>& get_cosmetics() {
  using enum CosmeticSlot;
  static const std::vector<Cosmetic> cosmetics{
      {hat, "hat-top", tr("Top hat"), 0},
      {hat, "hat-bowler", tr("Bowler"), 60, 2},
      {hat, "hat-fez", tr("Fez"), 200},
      {hat, "hat-boater", tr("Boater"), 400, 7},
      {hat, "hat-captain", tr("Captain"), 600},
      {hat, "hat-deerstalker", tr("Deerstalker"), 900, 14},
      {hat, "hat-aviator", tr("Aviator"), 1200},
      {hat, "hat-helmet", tr("Constable"), 1600, 22},
      {hat, "hat-jester", tr("Jester"), 2000},
      {hat, "hat-admiral", tr("Admiral"), 2500, 32},
      {hat, "hat-wizard", tr("Wizard"), 3500},
      {hat, "hat-crown", tr("Crown"), 6000, kCrownMissionCount},
      {umbrella, "umbrella-coral", tr("Old faithful"), 0, {}, rgb(0xe2543e)},
      {umbrella, "umbrella-seaside", tr("Seaside"), 120, 4, rgb(0x3f8fd6)},
      {umbrella, "umbrella-sunflower", tr("Sunflower"), 300, {}, rgb(0xf5b83d)},
      {umbrella, "umbrella-toadstool", tr("Toadstool"), 500, 10, rgb(0xd8343f)},
      {umbrella, "umbrella-ladybird", tr("Ladybird"), 750, {}, rgb(0xd8343f)},
      {umbrella, "umbrella-lace", tr("Lace parasol"), 1000, 18, rgb(0xf7c9d8)},
      {umbrella, "umbrella-pagoda", tr("Pagoda"), 1400, {}, rgb(0xc8402f)},
      {umbrella, "umbrella-melon", tr("Watermelon"), 1800, 27, rgb(0x3c9d54)},
      {umbrella, "umbrella-peacock", tr("Peacock"), 2200, {}, rgb(0x178a8c)},
      {umbrella, "umbrella-midnight", tr("Midnight"), 2800, 37, rgb(0x4a45a8)},
      {umbrella, "umbrella-jellyfish", tr("Jellyfish"), 3500, {}, rgb(0xc58be8)},
      {umbrella, "umbrella-rainbow", tr("Carnival"), 5000, 42, rgb(0xf5b83d)},
      {bicycle, "bicycle-classic", tr("Penny-farthing"), 0},
      {bicycle, "bicycle-post", tr("Postman"), 350},
      {bicycle, "bicycle-blossom", tr("Blossom"), 800},
      {bicycle, "bicycle-racer", tr("Racer"), 1500},
      {bicycle, "bicycle-steam", tr("Steamer"), 3000},
      {bicycle, "bicycle-carousel", tr("Carousel"), 4500},
      {bicycle, "bicycle-royal", tr("Royal"), 8000},
  };
  return cosmetics;
}

void Loadout::equip(const Cosmetic& cosmetic) {
  *std::array{&hat, &umbrella, &bicycle}.at(std::to_underlying(cosmetic.slot)) = &cosmetic;
}

const Cosmetic& get_cosmetic_or_default(CosmeticSlot slot, const std::string& id, const ProgressStore& progress) {
  const auto found = std::ranges::find_if(get_cosmetics(), [&](const Cosmetic& cosmetic) {
    return cosmetic.slot == slot && cosmetic.id == id && cosmetic.is_unlocked(progress);
  });
  return *(found != get_cosmetics().end() ? found : std::ranges::find(get_cosmetics(), slot, &Cosmetic::slot));
}

Loadout get_default_loadout() { return load_equipped_loadout({}); }

Loadout load_equipped_loadout(const ProgressStore& progress) {
  Loadout loadout;
  for (const CosmeticSlot slot : kCosmeticSlots) {
    loadout.equip(get_cosmetic_or_default(slot, progress.get_string(get_cosmetic_key(slot)), progress));
  }
  return loadout;
}

void equip_cosmetic(const Cosmetic& cosmetic, ProgressStore& progress) {
  progress.set_string(get_cosmetic_key(cosmetic.slot), cosmetic.id);
}

}  // namespace brolly::runner

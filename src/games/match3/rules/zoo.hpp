#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/progress_store.hpp"
#include "core/wallet.hpp"

// The zoo that stars build. Each world has one enclosure, which is built in steps.
namespace brolly::match3 {

/// The steps of one category are built in order. The player chooses between the categories.
enum class ZooCategory : std::uint8_t { animals, plants, buildings };
inline constexpr std::array kZooCategories{ZooCategory::animals, ZooCategory::plants, ZooCategory::buildings};

/// Indexed by the step index, which saves depend on.
inline constexpr std::array kZooStepCategories{ZooCategory::animals,  ZooCategory::animals, ZooCategory::animals,
                                               ZooCategory::plants,   ZooCategory::plants,  ZooCategory::buildings,
                                               ZooCategory::buildings};
inline constexpr int kZooStepCount = kZooStepCategories.size();

[[nodiscard]] Currency get_star_currency();
/// Returns the stars that are earned and not yet spent. Spending does not change the stars of any level.
[[nodiscard]] int get_zoo_star_balance(const ProgressStore& progress);
/// Returns the cost of each step of an enclosure, in stars.
[[nodiscard]] int get_zoo_step_price(int world_index);

/// An enclosure opens with the first level of its world.
[[nodiscard]] bool is_enclosure_open(const ProgressStore& progress, int world_index);
[[nodiscard]] bool is_zoo_step_built(const ProgressStore& progress, int world_index, int step_index);
[[nodiscard]] int count_built_steps(const ProgressStore& progress, int world_index);
[[nodiscard]] int count_complete_enclosures(const ProgressStore& progress);
/// Returns the index of the first unbuilt step of `category`.
[[nodiscard]] std::optional<int> find_next_zoo_step(const ProgressStore& progress, int world_index,
                                                    ZooCategory category);

/// Whether the enclosure is open and incomplete, and the balance covers a step.
[[nodiscard]] bool can_build_in_enclosure(const ProgressStore& progress, int world_index);
/// Returns the index of the first world for which can_build_in_enclosure is true.
[[nodiscard]] std::optional<int> find_buildable_enclosure(const ProgressStore& progress);

/// Pays for and builds the next step of `category`. Returns its index, or std::nullopt if nothing was built.
std::optional<int> build_next_zoo_step(ProgressStore& progress, int world_index, ZooCategory category);
/// Grants one of each booster, once for each complete enclosure. Returns whether it did.
bool claim_enclosure_reward(ProgressStore& progress, int world_index);

}  // namespace brolly::match3

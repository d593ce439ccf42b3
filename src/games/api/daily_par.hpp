#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <string_view>
#include <utility>

#include "core/game_status.hpp"
#include "core/localised_text.hpp"
#include "core/random.hpp"
#include "core/skill.hpp"

namespace brolly::games {

/// In the order of the Skill that sets each one's score.
enum class Medal : std::uint8_t { bronze, silver, gold };
inline constexpr std::array kMedals{Medal::bronze, Medal::silver, Medal::gold};

[[nodiscard]] LocalisedText get_medal_title(Medal medal);

/// Returns the score of a simulated person of `skill` in the daily challenge with `deal_seed`. `player_seed` decides
/// that person's errors. It is thread-safe, reads no file, and gives the same score on every machine.
using DailySimulation = Score (*)(Seed deal_seed, Skill skill, Seed player_seed);

/// The minimum score of each medal in one daily challenge. The scores are positive and strictly ascending.
struct DailyPar {
  std::array<Score, kMedals.size()> scores{};

  [[nodiscard]] Score get_score(Medal medal) const { return scores.at(std::to_underlying(medal)); }
  /// Returns the best medal that `score` earns.
  [[nodiscard]] std::optional<Medal> find_medal(Score score) const;

  /// Returns std::nullopt unless `text` is a result of format_text.
  [[nodiscard]] static std::optional<DailyPar> parse_text(std::string_view text);
  [[nodiscard]] std::string format_text() const;

  bool operator==(const DailyPar&) const = default;
};

/// The par uses the player seeds in [0, kParGameCount) at each skill.
inline constexpr int kParGameCount = 7;

/// Takes up to half a second. Returns std::nullopt if `stop_token` is triggered.
[[nodiscard]] std::optional<DailyPar> compute_daily_par(DailySimulation simulate_daily, Seed deal_seed,
                                                        const std::stop_token& stop_token = {});

}  // namespace brolly::games

#pragma once

#include <span>

#include "app/screens/records_page.hpp"
#include "app/services/achievement_tracker.hpp"

namespace brolly::app {

/// Returns a grid of the pictures of `tracker`'s achievements, with the details of the one that is hovered, focused or
/// was last chosen. `tracker` has at least one achievement, and outlives the page.
[[nodiscard]] RecordsPage make_achievements_page(LocalisedText title, const AchievementTracker& tracker);

/// Draws how many of the achievements of `trackers` are unlocked.
void draw_achievement_total(ui::DrawContext& context, Rect panel, std::span<const AchievementTracker* const> trackers);

}  // namespace brolly::app

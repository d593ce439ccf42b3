#include "app/screens/top_ten_pages.hpp"

#include <algorithm>
#include <cstddef>
#include <functional>
#include <ranges>
#include <span>
#include <utility>

#include "app/screens/top_ten_renderer.hpp"
#include "games/api/config_resolution.hpp"

namespace brolly::app {
namespace {

/// Builds the pages of one mode.
struct TopTenPageFactory {
  const games::GameDefinition& definition;
  const games::ModeInfo& mode;
  std::chrono::seconds utc_offset;

  [[nodiscard]] RecordsPage make_variant_page(const VariantRecords& variant) const {
    TopTenModel model{.recent_scores{std::from_range, variant.recent_scores}};
    for (const storage::TopGame& game : variant.top_games) {
      model.rows.push_back(make_row(game, game.is_in_progress ? tr("In progress") : LocalisedText{}));
    }
    return make_page(games::describe_config(definition.get_info(), variant.config), std::move(model), variant.stats);
  }

  /// Ranks the best game of each of `levels`.
  [[nodiscard]] RecordsPage make_all_levels_page(std::span<const VariantRecords> levels) const {
    TopTenModel model;
    storage::VariantStats totals;
    for (const VariantRecords& level : levels) {
      totals.best = std::max(totals.best, level.stats.best);
      totals.played_count += level.stats.played_count;
      totals.total_score += level.stats.total_score;
      if (!level.top_games.empty()) {
        model.rows.push_back(make_row(level.top_games.front(), mode.format_level_title(*level.config.level)));
      }
    }
    std::ranges::stable_sort(model.rows, std::greater{}, &TopTenRow::value);
    model.rows.resize(std::min<std::size_t>(model.rows.size(), storage::kTopGameCount));
    return make_page(mode.title, std::move(model), totals);
  }

  [[nodiscard]] TopTenRow make_row(const storage::TopGame& game, LocalisedText detail) const {
    return {game.value,
            mode.win_cost ? mode.win_cost->format_cost(game.value) : definition.format_score(mode.id, game.value),
            std::move(detail), ZonedTimestamp{game.played_at, utc_offset}.get_date()};
  }

  [[nodiscard]] RecordsPage make_page(LocalisedText title, TopTenModel model,
                                      const storage::VariantStats& stats) const {
    model.heading = mode.win_cost ? mode.win_cost->title : tr("Top ten");
    if (!mode.win_cost) {
      model.totals = list_totals(stats);
    }
    // A variant with only assisted or practice games has no best score.
    const LocalisedText best_score = stats.best > 0 ? definition.format_score(mode.id, stats.best) : LocalisedText{};
    LocalisedText best = mode.win_cost ? model.rows.front().value_text : best_score;
    return {std::move(title), std::move(best), std::bind_back(draw_top_ten, std::move(model))};
  }

  [[nodiscard]] static std::vector<TopTenTotal> list_totals(const storage::VariantStats& stats) {
    std::vector<TopTenTotal> totals{{tr("Best"), stats.best}};
    if (stats.assisted_best > 0) {
      totals.push_back({tr("With help"), stats.assisted_best});
    }
    if (stats.practice_best > 0) {
      totals.push_back({tr("Practice"), stats.practice_best});
    }
    totals.insert(totals.end(), {{tr("Games"), stats.played_count}, {tr("Total"), stats.total_score}});
    return totals;
  }
};

}  // namespace

std::vector<RecordsPage> make_top_ten_pages(const games::GameDefinition& definition, const GameRecords& records,
                                            std::chrono::seconds utc_offset) {
  if (records.variants.empty()) {
    return {{.title = tr("Top ten"),
             .draw = std::bind_back(draw_top_ten, TopTenModel{.heading = tr("Play a game to set a record.")})}};
  }
  const auto is_same_mode = [](const VariantRecords& first, const VariantRecords& second) {
    return first.config.mode == second.config.mode;
  };
  std::vector<RecordsPage> pages;
  std::vector<RecordsPage> level_pages;
  for (const auto variants : records.variants | std::views::chunk_by(is_same_mode)) {
    const TopTenPageFactory factory{
        definition, games::get_mode_info(definition.get_info(), variants.front().config.mode), utc_offset};
    if (factory.mode.level_count > 0) {
      pages.push_back(factory.make_all_levels_page(variants));
    }
    for (const VariantRecords& variant : variants) {
      (variant.config.level ? level_pages : pages).push_back(factory.make_variant_page(variant));
    }
  }
  pages.append_range(std::views::as_rvalue(level_pages));
  return pages;
}

}  // namespace brolly::app

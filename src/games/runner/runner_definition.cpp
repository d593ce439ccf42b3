#include <nlohmann/json.hpp>

#include <filesystem>
#include <memory>
#include <ranges>
#include <utility>

#include "core/assets.hpp"
#include "games/api/game_definition.hpp"
#include "games/runner/achievements.hpp"
#include "games/runner/ai/daily_simulation.hpp"
#include "games/runner/renderer/labels.hpp"
#include "games/runner/renderer/menu_pictures.hpp"
#include "games/runner/renderer/tutorial_renderer.hpp"
#include "games/runner/rules/cosmetics.hpp"
#include "games/runner/rules/migration.hpp"
#include "games/runner/rules/serialisation.hpp"
#include "games/runner/rules/stats.hpp"
#include "games/runner/run_setup.hpp"
#include "games/runner/runner_instance.hpp"
#include "games/runner/screens/race_screen.hpp"
#include "games/runner/screens/shop_screen.hpp"
#include "games/runner/screens/stage_select.hpp"
#include "games/runner/screens/tutorial.hpp"
#include "games/runner/statistics.hpp"

namespace brolly::runner {
namespace {

constexpr int kMaxBotMoves = 300s / kBotMoveDuration;

LocalisedText get_district_description(District district) {
  switch (district) {
    case District::old_town: return tr("Ride the pitched roofs, and jump high off a slope.");
    case District::market: return tr("Bounce from awning to awning.");
    case District::docks: return tr("Hook your umbrella on the cranes' cables.");
    case District::railway: return tr("Catch a moving train.");
    case District::factories: return tr("Dodge the steam, or open your umbrella and ride it.");
    case District::fair: return tr("Pop the balloons, or let one lift you.");
  }
  return {};
}

games::ModeOption make_district_option(District district) {
  return {std::string{get_district_id(district)}, get_district_title(district), get_district_description(district)};
}

games::GameInfo make_game_info() {
  return {.id = "runner",
          .title = tr("Rooftop Rush"),
          .tagline = tr("Jump, glide, keep your hat on"),
          .modes = {{.id = "endless",
                     .title = tr("Endless"),
                     .description = tr("Ride as far as you can, faster and faster."),
                     .options = {std::from_range, kDistricts | std::views::transform(make_district_option)},
                     .accepts_ghost = true,
                     .max_bot_moves = kMaxBotMoves},
                    {.id = "stages",
                     .title = tr("Stages"),
                     .description = tr("Short courses with a finish line, rubies and three stars."),
                     .level_count = kStageCount,
                     .format_level_title = [](int number) { return tr("Stage {}", number); },
                     .accepts_level_file = true,
                     .accepts_ghost = true,
                     .has_random_deal = false,
                     .max_bot_moves = kMaxBotMoves},
                    {.id = "zen",
                     .title = tr("Zen"),
                     .description = tr("No score, and the wind catches every fall."),
                     .is_scored = false,
                     .max_bot_moves = kMaxBotMoves},
                    {.id = "daily",
                     .title = tr("Daily"),
                     .description = tr("Three minutes across town, with two spare umbrellas."),
                     .accepts_ghost = true,
                     .max_bot_moves = kMaxBotMoves}},
          .achievements = make_achievements(),
          .tutorial_pages = make_tutorial_pages(),
          .music = "runner/music"_sound,
          .min_progress_score = 50,
          .simulate_daily = simulate_daily};
}

class RunnerDefinition final : public games::GameDefinition {
 public:
  explicit RunnerDefinition(std::filesystem::path assets_directory) : assets_directory_(std::move(assets_directory)) {}

  [[nodiscard]] const games::GameInfo& get_info() const override { return info_; }

  void apply_config_defaults(games::GameConfig& config, const ProgressStore& /*progress*/) override {
    if (config.level_text && parse_mode(config.mode) == Mode::stages) {
      const Stage stage = parse_stage(*config.level_text);
      config.level_name = stage.name.empty() ? std::nullopt : std::optional{stage.name};
    }
  }

  [[nodiscard]] bool is_locked(const games::GameConfig& config, const ProgressStore& progress) const override {
    return GameDefinition::is_locked(config, progress) || !is_district_reached(progress, get_start_district(config));
  }

  [[nodiscard]] std::vector<std::string> list_string_keys(const games::GameConfig& config) const override {
    return {get_cosmetic_key(CosmeticSlot::hat), get_cosmetic_key(CosmeticSlot::umbrella),
            get_cosmetic_key(CosmeticSlot::bicycle), get_best_replay_key(config)};
  }

  [[nodiscard]] std::unique_ptr<games::AnyGameInstance> create_instance(const games::GameConfig& config,
                                                                        games::GameStorage& storage) override {
    const CourseSource source = load_course_source(config);
    InstanceState state{source.make_state(make_run_options(config, storage.get_progress()))};
    return std::make_unique<RunnerInstance>(std::move(state), source, config, storage, get_shared_state());
  }

  [[nodiscard]] std::unique_ptr<games::AnyGameInstance> restore_instance(const games::GameConfig& config,
                                                                         const Json& state_json,
                                                                         games::GameStorage& storage) override {
    InstanceState state = read_saved_state(state_json);
    check_invariant(state.game.mode == parse_mode(config.mode), "mode does not match the config");
    return std::make_unique<RunnerInstance>(std::move(state), load_course_source(config), config, storage,
                                            get_shared_state());
  }

  [[nodiscard]] std::vector<AssetError> drain_asset_errors() override { return asset_errors_.drain_errors(); }

  void summarise_bot_game(const games::GameConfig& /*config*/, const Json& final_snapshot,
                          games::BotSummary& summary) const override {
    summary.add_to_count("deaths", final_snapshot.at("motion") == "dead");
    summary.add_to_mean("mean_distance_m", final_snapshot.at("distance_m"));
    summary.add_to_mean("mean_style_score", final_snapshot.at("style_score"));
    if (final_snapshot.contains("won")) {
      summary.add_to_mean("win_rate", final_snapshot.at("won").get<bool>() ? 1 : 0);
      summary.add_to_mean("mean_stars", final_snapshot.at("stars"));
    }
  }

  void draw_launcher_card(ui::DrawContext& context, Rect rect) const override {
    draw_illustration(context.canvas, rect, make_launcher_illustration());
  }

  void draw_mode_picture(ui::DrawContext& context, Rect rect, const games::GameConfig& config) const override {
    config.option ? draw_district_picture(context.canvas, rect, get_start_district(config))
                  : runner::draw_mode_picture(context.canvas, rect, parse_mode(config.mode), config.date);
  }

  [[nodiscard]] games::GamePreview make_preview(const Json& state_json) const override {
    const GameState state = read_saved_state(state_json).game;
    return {[state](ui::DrawContext& context, Rect rect) { draw_thumbnail(context.canvas, rect, state); },
            tr_count("{} coin", "{} coins", state.stats[StatKind::coins])};
  }

  [[nodiscard]] LocalisedText format_score(std::string_view mode_id, Score score) const override {
    return mode_id == "stages" || mode_id == games::kDailyMode ? GameDefinition::format_score(mode_id, score)
                                                               : format_metres(score);
  }

  [[nodiscard]] LocalisedText format_outcome(std::string_view mode_id,
                                             const games::GameOutcome& outcome) const override {
    return parse_mode(mode_id) == Mode::stages && !outcome.is_won ? format_metres(outcome.score)
                                                                  : format_score(mode_id, outcome.score);
  }

  [[nodiscard]] std::unique_ptr<ui::Screen> make_level_select_screen(const games::ModeInfo& mode,
                                                                     games::GameHost& host) override {
    return mode.level_count > 0
               ? make_stage_select_screen(host, assets_directory_, find_next_level(host.get_progress(), kStageCount))
               : nullptr;
  }

  [[nodiscard]] std::vector<ui::Button> make_menu_buttons(games::GameHost& host) override {
    return {make_shop_button(host), make_race_button(host, {}, [] { return std::nullopt; })};
  }

  void update_derived_counters(ProgressStore& progress) override {
    runner::update_derived_counters(progress, get_shared_state().missions);
  }

  [[nodiscard]] std::vector<games::Statistic> list_statistics(const ProgressStore& progress) const override {
    return runner::list_statistics(progress);
  }

  [[nodiscard]] LocalisedText format_progress(const ProgressStore& progress) const override {
    const std::int64_t mission_count = progress.get_counter(counter::kCompletedMissions);
    return mission_count == 0 ? LocalisedText{} : tr_count("{} mission done", "{} missions done", mission_count);
  }

 private:
  [[nodiscard]] CourseSource load_course_source(const games::GameConfig& config) const {
    CourseSource source{parse_mode(config.mode), config.seed};
    if (config.level_text) {
      source.stage = parse_stage(*config.level_text);
    } else if (config.level) {
      source.stage = load_stage(assets_directory_, *config.level);
    }
    return source;
  }

  /// Loads the missions on first use. If that fails, the run has no missions and the next run retries.
  RunnerSharedState& get_shared_state() {
    if (shared_state_.missions.empty()) {
      try {
        shared_state_.missions =
            parse_text_asset(assets_directory_ / "runner" / "missions.txt", kMaxMissionFileBytes, parse_missions);
      } catch (const AssetError& error) {
        asset_errors_.add_error(error);
      }
    }
    return shared_state_;
  }

  std::filesystem::path assets_directory_;
  games::GameInfo info_ = make_game_info();
  RunnerSharedState shared_state_{.assets_directory = assets_directory_};
  AssetErrorLog asset_errors_;
};

}  // namespace

std::unique_ptr<games::GameDefinition> make_game_definition(const std::filesystem::path& assets_directory) {
  return std::make_unique<RunnerDefinition>(assets_directory);
}

}  // namespace brolly::runner

#include <nlohmann/json.hpp>

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "games/api/game_definition.hpp"
#include "games/match3/achievements.hpp"
#include "games/match3/ai/daily_simulation.hpp"
#include "games/match3/match3_instance.hpp"
#include "games/match3/renderer/launcher_card.hpp"
#include "games/match3/renderer/menu_pictures.hpp"
#include "games/match3/rules/notation.hpp"
#include "games/match3/rules/serialisation.hpp"
#include "games/match3/rules/stats.hpp"
#include "games/match3/screens/level_map_screen.hpp"
#include "games/match3/screens/my_levels_screen.hpp"
#include "games/match3/screens/tutorial.hpp"
#include "games/match3/screens/zoo_screen.hpp"
#include "games/match3/statistics.hpp"

namespace brolly::match3 {
namespace {

constexpr int kMaxEndlessBotMoves = 500;

constexpr std::string_view kRelaxedOptionId = "relaxed";

std::vector<games::ModeOption> make_opponent_options() {
  const auto make_rival_option = [](Skill skill, LocalisedText description) {
    return games::ModeOption{get_opponent_id(skill), get_rival_name(skill), std::move(description)};
  };
  return {make_rival_option(Skill::casual, tr("Pip the chick takes one of the first swaps in sight.")),
          make_rival_option(Skill::regular, tr("Bao the panda has an eye for specials.")),
          make_rival_option(Skill::expert, tr("Hoot the owl misses nothing.")),
          {get_opponent_id(std::nullopt), tr("Two players"), tr("Take turns with a friend at this computer.")}};
}

ModeOptions parse_mode_options(const games::GameConfig& config) {
  if (parse_mode(config.mode) != Mode::versus) {
    return {.is_relaxed = config.option == kRelaxedOptionId};
  }
  return {.rival_skill = config.option ? parse_opponent_id(*config.option) : Skill::casual};
}

std::vector<games::ModeInfo> make_modes() {
  return {
      {.id = "endless",
       .title = tr("Endless"),
       .description = tr("Reach each stage’s score to earn more moves."),
       .options = {{"classic", tr("Classic"), tr("Reach each stage’s score to earn more moves.")},
                   {std::string{kRelaxedOptionId}, tr("Relaxed"), tr("No move limit, and no way to lose.")}},
       .accepts_custom_board = true,
       .max_bot_moves = kMaxEndlessBotMoves},
      {.id = "blitz",
       .title = tr("Blitz"),
       .description = tr("One minute. Match quickly to start a fever."),
       .accepts_custom_board = true},
      {.id = "levels",
       .title = tr("Levels"),
       .description = tr("Ninety puzzles in nine enclosures."),
       .level_count = kLevelCount,
       .accepts_level_file = true},
      {.id = "versus",
       .title = tr("Versus"),
       .description = tr("Take turns, and collect your own animals first."),
       .options = make_opponent_options(),
       .accepts_custom_board = true,
       .is_scored = false,
       .win_cost = games::WinCostInfo{"moves", tr("Quickest wins"),
                                      [](std::int64_t cost) { return tr_count("{} move", "{} moves", cost); }}},
      {.id = "daily",
       .title = tr("Daily"),
       .description = tr_count("The same board for everyone, and {} move.",
                               "The same board for everyone, and {} moves.", kDailyMoveLimit)},
  };
}

class Match3Definition final : public games::GameDefinition {
 public:
  explicit Match3Definition(std::filesystem::path assets_directory) : levels_(std::move(assets_directory)) {}

  [[nodiscard]] const games::GameInfo& get_info() const override { return info_; }

  void apply_config_defaults(games::GameConfig& config, const ProgressStore& /*progress*/) override {
    // create_instance reports an invalid level.
    const std::optional<Level> level = config.level_text.and_then(try_parse_level);
    config.level_name = level && !level->metadata.name.empty() ? std::optional{level->metadata.name} : std::nullopt;
  }

  [[nodiscard]] std::unique_ptr<games::AnyGameInstance> create_instance(const games::GameConfig& config,
                                                                        games::GameStorage& storage) override {
    return std::make_unique<Match3Instance>(create_state(config), storage, levels_, editor_document_,
                                            config.level_text.has_value());
  }

  [[nodiscard]] std::unique_ptr<games::AnyGameInstance> restore_instance(const games::GameConfig& config,
                                                                         const Json& state_json,
                                                                         games::GameStorage& storage) override {
    auto state = read_json<GameState>(state_json);
    check_invariant(state.mode == parse_mode(config.mode) && state.level.number == config.level.value_or(0),
                    R"("mode" or "level" does not match the game's config)");
    const ModeOptions options = parse_mode_options(config);
    check_invariant(state.is_relaxed == options.is_relaxed && state.versus.rival_skill == options.rival_skill,
                    R"("relaxed" or "opponent" does not match the game's config)");
    return std::make_unique<Match3Instance>(std::move(state), storage, levels_, editor_document_,
                                            config.level_text.has_value());
  }

  [[nodiscard]] std::vector<AssetError> drain_asset_errors() override { return levels_.drain_asset_errors(); }

  void summarise_bot_game(const games::GameConfig& config, const Json& final_snapshot,
                          games::BotSummary& summary) const override {
    summary.add_to_mean("mean_moves", final_snapshot.at("moves"));
    if (config.mode == "levels" || config.mode == "versus") {
      summary.add_to_mean("win_rate", final_snapshot.at("won").get<bool>() ? 1 : 0);
    } else if (config.mode == "endless") {
      summary.add_to_mean("mean_stage", final_snapshot.at("stage"));
    }
  }

  void draw_launcher_card(ui::DrawContext& context, Rect rect) const override {
    match3::draw_launcher_card(context, rect);
  }

  void draw_mode_picture(ui::DrawContext& context, Rect rect, const games::GameConfig& config) const override {
    const ModeOptions options = parse_mode_options(config);
    switch (parse_mode(config.mode)) {
      case Mode::endless:
        if (!config.option) {
          draw_endless_picture(context, rect);
        } else {
          options.is_relaxed ? draw_relaxed_picture(context, rect) : draw_classic_picture(context, rect);
        }
        break;
      case Mode::blitz: draw_blitz_picture(context, rect); break;
      case Mode::levels: draw_levels_picture(context, rect); break;
      case Mode::versus:
        config.option ? draw_opponent_picture(context, rect, options.rival_skill) : draw_versus_picture(context, rect);
        break;
      case Mode::daily: draw_daily_picture(context, rect, config.date); break;
    }
  }

  [[nodiscard]] games::GamePreview make_preview(const Json& state_json) const override {
    const auto state = read_json<GameState>(state_json);
    games::GamePreview preview{.progress = state.mode == Mode::endless
                                               ? tr("Stage {}", state.stage)
                                               : tr_count("{} move", "{} moves", state.move_count)};
    // The board of Blitz is only visible while its clock runs.
    if (state.mode != Mode::blitz || state.is_over) {
      preview.draw_thumbnail = [board = state.board, world_index = state.world_index](ui::DrawContext& context,
                                                                                      Rect rect) {
        draw_thumbnail(context, rect, board, world_index);
      };
    }
    return preview;
  }

  [[nodiscard]] LocalisedText format_variant_status(const games::GameConfig& config,
                                                    const ProgressStore& progress) const override {
    const std::optional<Skill> rival_skill = parse_mode_options(config).rival_skill;
    return rival_skill && is_rival_beaten(progress, *rival_skill)
               ? tr("You have beaten {}", get_rival_name(*rival_skill))
               : LocalisedText{};
  }

  void update_derived_counters(ProgressStore& progress) override { match3::update_derived_counters(progress); }

  [[nodiscard]] std::vector<games::Statistic> list_statistics(const ProgressStore& progress) const override {
    return match3::list_statistics(progress);
  }

  [[nodiscard]] LocalisedText format_outcome(std::string_view mode_id,
                                             const games::GameOutcome& outcome) const override {
    const Mode mode = parse_mode(mode_id);
    if (mode == Mode::versus && !outcome.is_won && outcome.score == 0) {
      return tr("A draw!");
    }
    if (mode == Mode::versus) {
      return outcome.is_won ? tr("Won by {}", outcome.score) : tr("Lost by {}", std::abs(outcome.score));
    }
    const LocalisedText score = format_score(mode_id, outcome.score);
    return mode == Mode::levels && !outcome.is_won ? tr("Lost with {}", score) : score;
  }

  [[nodiscard]] LocalisedText format_progress(const ProgressStore& progress) const override {
    return count_won_levels(progress, kLevelCount) == 0
               ? LocalisedText{}
               : tr("Level {} of {}", find_next_level(progress, kLevelCount), kLevelCount);
  }

  [[nodiscard]] std::unique_ptr<ui::Screen> make_level_select_screen(const games::ModeInfo& mode,
                                                                     games::GameHost& host) override {
    return mode.level_count > 0
               ? make_level_map_screen(host, levels_, find_next_level(host.get_progress(), kLevelCount))
               : nullptr;
  }

  [[nodiscard]] std::vector<ui::Button> make_menu_buttons(games::GameHost& host) override {
    return {make_zoo_button(host), make_my_levels_button(host, editor_document_)};
  }

 private:
  [[nodiscard]] GameState create_state(const games::GameConfig& config) {
    const Mode mode = parse_mode(config.mode);
    if (mode == Mode::levels) {
      return make_initial_state(
          config.level_text ? parse_level(*config.level_text) : levels_.load_level(config.level.value()), config.seed);
    }
    return make_initial_state(mode, config.seed, config.board.transform(parse_board), parse_mode_options(config));
  }

  LevelLibrary levels_;
  LevelDocument editor_document_;
  games::GameInfo info_{.id = "match3",
                        .title = tr("Zoo Swap"),
                        .tagline = tr("Line up the animals"),
                        .modes = make_modes(),
                        .achievements = make_achievements(),
                        .tutorial_pages = make_tutorial_pages(),
                        .music = "match3/music"_sound,
                        .min_progress_score = 300,
                        .simulate_daily = simulate_daily};
};

}  // namespace

std::unique_ptr<games::GameDefinition> make_game_definition(const std::filesystem::path& assets_directory) {
  return std::make_unique<Match3Definition>(assets_directory);
}

}  // namespace brolly::match3

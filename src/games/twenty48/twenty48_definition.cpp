#include <nlohmann/json.hpp>

#include <cstdlib>
#include <filesystem>
#include <format>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/input_error.hpp"
#include "games/api/game_definition.hpp"
#include "games/twenty48/achievements.hpp"
#include "games/twenty48/ai/daily_simulation.hpp"
#include "games/twenty48/ai/puzzle_solver.hpp"
#include "games/twenty48/modes.hpp"
#include "games/twenty48/puzzle_instance.hpp"
#include "games/twenty48/renderer/menu_pictures.hpp"
#include "games/twenty48/renderer/tile_renderer.hpp"
#include "games/twenty48/renderer/time_format.hpp"
#include "games/twenty48/rules/accuracy_history.hpp"
#include "games/twenty48/rules/best_times.hpp"
#include "games/twenty48/rules/puzzle_file.hpp"
#include "games/twenty48/rules/serialisation.hpp"
#include "games/twenty48/rules/stats.hpp"
#include "games/twenty48/screens/best_times_screen.hpp"
#include "games/twenty48/screens/puzzle_view.hpp"
#include "games/twenty48/screens/tutorial.hpp"
#include "games/twenty48/statistics.hpp"
#include "games/twenty48/twenty48_instance.hpp"
#include "platform/system.hpp"

namespace brolly::twenty48 {
namespace {

games::GameInfo make_game_info() {
  return {.id = "2048",
          .title = LocalisedText::from_verbatim("2048"),
          .tagline = tr("Slide, merge, double"),
          .modes = make_modes(),
          .achievements = make_achievements(),
          .tutorial_pages = make_tutorial_pages(),
          .music = "twenty48/music"_sound,
          .min_progress_score = 100,
          .can_reopen_finished = true,
          .has_review = true,
          .simulate_daily = simulate_daily};
}

/// Parses the text of `--level-file`, and replaces its par with the solver's. Throws InputError.
GameState make_custom_puzzle(const std::string& text) {
  GameState state = parse_puzzle(text);
  const auto [solutions, is_exhaustive] = solve_puzzle(state);
  if (solutions.empty()) {
    throw InputError(is_exhaustive ? "the puzzle has no solution within its move limit"
                                   : "the puzzle is too long for the solver; it must have a shorter solution");
  }
  state.puzzle->par = static_cast<int>(solutions.front().size());
  return state;
}

LocalisedText format_puzzle_progress(const ProgressStore& progress) {
  const int solved_count = count_won_levels(progress, kPuzzleCount);
  return solved_count > 0 ? tr_count("{} puzzle solved", "{} puzzles solved", solved_count) : LocalisedText{};
}

class Twenty48Definition final : public games::GameDefinition {
 public:
  explicit Twenty48Definition(const std::filesystem::path& assets_directory)
      : search_worker_(assets_directory / "twenty48", platform::get_huge_page_resource()), puzzles_(assets_directory) {}

  [[nodiscard]] const games::GameInfo& get_info() const override { return info_; }

  void apply_config_defaults(games::GameConfig& config, const ProgressStore& /*progress*/) override {
    if (config.level_text && get_mode(config) == Mode::puzzles) {
      const std::string name = parse_puzzle(*config.level_text).puzzle->name;
      config.level_name = name.empty() ? std::nullopt : std::optional{name};
    }
    if (!config.board) {
      return;
    }
    const int board_size = parse_board(*config.board).get_size();
    if (config.size.value_or(board_size) != board_size) {
      throw InputError(std::format("--size is {}, but the board has size {}", *config.size, board_size));
    }
    config.size = board_size;
  }

  [[nodiscard]] std::vector<std::string> list_string_keys(const games::GameConfig& config) const override {
    const Tile target_tile = get_sprint_target(config);
    return target_tile == Tile::none ? std::vector<std::string>{} : std::vector{get_sprint_splits_key(target_tile)};
  }

  [[nodiscard]] std::unique_ptr<games::AnyGameInstance> create_instance(const games::GameConfig& config,
                                                                        games::GameStorage& storage) override {
    const GameState game = make_initial_state(config);
    return make_instance({.game = game, .is_win_acknowledged = is_won(game)}, storage);
  }

  [[nodiscard]] std::unique_ptr<games::AnyGameInstance> restore_instance(const games::GameConfig& config,
                                                                         const Json& json,
                                                                         games::GameStorage& storage) override {
    const auto state = read_json<InstanceState>(json);
    check_invariant(state.game.board.get_size() == config.size.value_or(kClassicBoardSize),
                    "the board size differs from the config");
    check_invariant(state.game.mode == get_mode(config) && state.game.sprint_target == get_sprint_target(config),
                    "the mode or the target differs from the config");
    check_invariant((state.game.puzzle ? state.game.puzzle->number : 0) == config.level.value_or(0),
                    "the level differs from the config");
    return make_instance(state, storage);
  }

  [[nodiscard]] std::vector<AssetError> drain_asset_errors() override {
    std::vector<AssetError> errors = search_worker_.get_network_loader().drain_asset_errors();
    errors.append_range(puzzles_.drain_asset_errors());
    return errors;
  }

  void summarise_bot_game(const games::GameConfig& /*config*/, const Json& final_snapshot,
                          games::BotSummary& summary) const override {
    const auto state = read_json<GameState>(final_snapshot);
    if (state.mode != Mode::classic) {
      summary.add_to_mean("win_rate", is_won(state) ? 1 : 0);
      summary.add_to_mean("mean_moves", static_cast<double>(state.move_count));
    }
    if (state.puzzle) {
      summary.add_to_mean("mean_stars", get_star_count(state));
    }
    const Tile max_tile = state.board.get_max_tile();
    for (Tile tile = Tile::two; tile <= max_tile; tile = get_doubled_tile(tile)) {
      summary.add_to_mean(std::to_string(get_value(tile)), 1, "reached");
    }
  }

  void draw_launcher_card(ui::DrawContext& context, Rect rect) const override {
    twenty48::draw_launcher_card(context, rect);
  }

  void draw_mode_picture(ui::DrawContext& context, Rect rect, const games::GameConfig& config) const override {
    switch (get_mode(config)) {
      case Mode::classic: draw_classic_picture(context, rect, config.size.value_or(kClassicBoardSize)); break;
      case Mode::puzzles: draw_puzzles_picture(context, rect); break;
      case Mode::sprint:
        config.option ? draw_sprint_target_picture(context, rect, get_sprint_target(config))
                      : draw_sprint_picture(context, rect);
        break;
      case Mode::daily: draw_daily_picture(context, rect, config.date); break;
    }
  }

  [[nodiscard]] games::GamePreview make_preview(const Json& json) const override {
    const auto state = read_json<InstanceState>(json);
    games::GamePreview preview{.progress = tr_count("{} move", "{} moves", state.game.move_count)};
    // A sprint's tiles are only visible while its clock runs.
    if (state.game.mode != Mode::sprint || is_over(state.game)) {
      preview.draw_thumbnail = [board = state.game.board](ui::DrawContext& context, Rect rect) {
        draw_thumbnail(context, rect, board);
      };
    }
    return preview;
  }

  [[nodiscard]] std::vector<int> get_accuracy_history(const ProgressStore& progress) const override {
    return read_accuracy_history(progress);
  }

  void update_derived_counters(ProgressStore& progress) override { update_puzzle_totals(progress); }

  [[nodiscard]] std::vector<games::Statistic> list_statistics(const ProgressStore& progress) const override {
    return twenty48::list_statistics(progress);
  }

  [[nodiscard]] LocalisedText format_outcome(std::string_view mode_id,
                                             const games::GameOutcome& outcome) const override {
    if (mode_id == get_mode_id(Mode::sprint)) {
      return outcome.is_won ? format_precise_time(Deciseconds{std::abs(outcome.score)}) : tr("Not finished");
    }
    if (mode_id == get_mode_id(Mode::puzzles)) {
      return outcome.is_won ? tr_count("{} move", "{} moves", std::abs(outcome.score)) : tr("Not finished");
    }
    return format_score(mode_id, outcome.score);
  }

  [[nodiscard]] LocalisedText format_progress(const ProgressStore& progress) const override {
    const std::int64_t win_count = progress.get_counter(counter::kWinCount);
    return win_count > 0 ? tr_count("{} win", "{} wins", win_count) : format_puzzle_progress(progress);
  }

  [[nodiscard]] LocalisedText format_variant_status(const games::GameConfig& config,
                                                    const ProgressStore& progress) const override {
    const Tile target_tile = get_sprint_target(config);
    const std::optional<PlayTime> best_time = load_best_sprint_time(progress, target_tile);
    return best_time ? tr("Best to {}: {}", format_tile(target_tile), format_precise_time(*best_time))
                     : LocalisedText{};
  }

  [[nodiscard]] std::unique_ptr<ui::Screen> make_level_select_screen(const games::ModeInfo& mode,
                                                                     games::GameHost& host) override {
    return mode.level_count > 0
               ? make_puzzle_select_screen(host, puzzles_, find_next_level(host.get_progress(), kPuzzleCount))
               : nullptr;
  }

  [[nodiscard]] std::vector<ui::Button> make_menu_buttons(games::GameHost& host) override {
    return {make_best_times_button(host, kClassicBoardSize)};
  }

 private:
  [[nodiscard]] GameState make_initial_state(const games::GameConfig& config) const {
    switch (get_mode(config)) {
      case Mode::daily: return make_daily_state(config.seed);
      case Mode::sprint: return make_sprint_state(get_sprint_target(config), config.seed);
      case Mode::puzzles:
        return config.level_text ? make_custom_puzzle(*config.level_text) : puzzles_.load_puzzle(config.level.value());
      case Mode::classic: break;
    }
    if (config.board) {
      return {.board = parse_board(*config.board), .random = Random{config.seed}};
    }
    return make_classic_state(config.size.value_or(kClassicBoardSize), config.seed);
  }

  /// Gives a classic game or a sprint its clock, unless it already has untimed moves.
  [[nodiscard]] std::unique_ptr<games::AnyGameInstance> make_instance(InstanceState state,
                                                                      games::GameStorage& storage) {
    if (state.game.puzzle) {
      return std::make_unique<PuzzleInstance>(state, storage, search_worker_, puzzles_);
    }
    if (state.game.mode != Mode::daily && state.game.move_count == 0 && !state.clock) {
      state.clock.emplace();
    }
    return std::make_unique<Twenty48Instance>(state, storage, search_worker_);
  }

  games::GameInfo info_ = make_game_info();
  SearchWorker search_worker_;
  PuzzleLibrary puzzles_;
};

}  // namespace

std::unique_ptr<games::GameDefinition> make_game_definition(const std::filesystem::path& assets_directory) {
  return std::make_unique<Twenty48Definition>(assets_directory);
}

}  // namespace brolly::twenty48

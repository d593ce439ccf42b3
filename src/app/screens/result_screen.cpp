#include "app/screens/result_screen.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <span>

#include "app/screens/result_layout.hpp"
#include "games/api/config_resolution.hpp"
#include "ui/page_art.hpp"
#include "ui/widgets.hpp"

namespace brolly::app {
namespace {

/// Input is blocked for this long, so that a key meant for the game does not dismiss the result.
constexpr Duration kInputBlockDuration = 400ms;
constexpr Duration kCountUpDuration = 500ms;
constexpr Duration kFirstStarDelay = 250ms;
constexpr Duration kStarInterval = 280ms;
constexpr Duration kEntranceDuration = kFirstStarDelay + 3 * kStarInterval;
constexpr ui::TextStyle kResultTitleStyle{.size = 32, .weight = ui::FontWeight::heavy, .align = ui::TextAlign::centre};
constexpr ui::TextStyle kResultLineStyle{.size = 18, .weight = ui::FontWeight::medium, .align = ui::TextAlign::centre};
constexpr float kResultTitleHeight = 44;
constexpr float kLineHeight = 28;
constexpr float kStarsHeight = 64;
constexpr float kMinResultTextScale = 0.88F;
constexpr std::array kConfettiColours{ui::kCoral, ui::kGold, ui::kTeal, ui::kViolet, ui::kBlue};

/// Returns `normal_height`, unless larger text wraps.
float measure_row_height(ui::Canvas& canvas, const LocalisedText& text, float width, const ui::TextStyle& style,
                         float normal_height) {
  const bool is_wrapped = canvas.has_larger_text() && canvas.measure_text_width(text, style) > width;
  return is_wrapped ? canvas.measure_text_height(text, width, style) : normal_height;
}

LocalisedText format_new_best(RankingCategory category) {
  switch (category) {
    case RankingCategory::assisted: return tr("New best with help!");
    case RankingCategory::practice: return tr("New practice best!");
    default: return tr("New best!");
  }
}

}  // namespace

ResultScreen::ResultScreen(const GameSession& session, games::GameHost& host, games::GameResult result,
                           bool has_just_ended, std::function<void()> restart_game,
                           std::function<void(const Gesture&)> handle_shortcut)
    : session_(session),
      host_(host),
      result_(std::move(result)),
      restart_game_(std::move(restart_game)),
      handle_shortcut_(std::move(handle_shortcut)),
      is_new_best_(session.is_new_best()),
      entrance_(has_just_ended ? kEntranceDuration : 0us) {
  if (const Ranking ranking = session.get_ranking(); !ranking.is_counted()) {
    result_.star_count.reset();
    result_.lines.push_back(ranking.format_notice());
  }
  if (!has_just_ended) {
    return;
  }
  if (is_new_best_ && !result_.is_won) {
    host_.play_sound("ui/best"_sound);
  } else {
    host_.play_sound(result_.is_won ? "ui/win"_sound : "ui/lose"_sound);
  }
  if ((is_new_best_ || result_.is_won) && !host.get_preferences().has_reduced_motion) {
    confetti_.emit({.colours = kConfettiColours,
                    .count = 70,
                    .speed = 620,
                    .radius = 6,
                    .gravity = 800,
                    .lifetime = 1200ms,
                    .drift = {0, -160}});
  }
}

bool ResultScreen::is_gesture_blocked(const Gesture& gesture) const {
  // These keys are not used to play, so a press of one is deliberate.
  const bool is_deliberate =
      is_command_gesture(gesture, Command::undo) || is_command_gesture(gesture, Command::records);
  return !is_deliberate && entrance_.is_running() && entrance_.get_elapsed() < kInputBlockDuration;
}

float ResultScreen::get_visible_star_count() const {
  const float animated_count =
      entrance_.is_running() ? 3 * compute_progress(entrance_.get_elapsed(), kFirstStarDelay, 3 * kStarInterval) : 3;
  return std::min(animated_count, static_cast<float>(result_.star_count.value_or(0)));
}

void ResultScreen::update(Duration elapsed) {
  constexpr std::array kStarSemitones{0, 4, 7};
  const auto previous_star_count = static_cast<std::size_t>(std::ceil(get_visible_star_count()));
  entrance_.advance(elapsed);
  confetti_.advance(elapsed);
  if (get_visible_star_count() > static_cast<float>(previous_star_count)) {
    host_.play_sound("ui/star"_sound.transpose(kStarSemitones.at(previous_star_count)));
  }
}

bool ResultScreen::has_best_score_line() const {
  return is_new_best_ || session_.get_best_score() > session_.get_status().score;
}

void ResultScreen::draw_score(ui::DrawContext& context, Rect& content, float scale) const {
  const games::GameDefinition& definition = session_.get_definition();
  const float count_up_progress =
      entrance_.is_running() ? ease::out(compute_progress(entrance_.get_elapsed(), 0us, kCountUpDuration)) : 1;
  const auto score = static_cast<double>(session_.get_status().score);
  context.canvas.draw_text(definition.format_score(session_.get_config().mode, std::llround(score * count_up_progress)),
                           content.cut_top(60 * scale, 4 * scale),
                           {.size = 46 * scale,
                            .colour = context.theme.positive,
                            .weight = ui::FontWeight::heavy,
                            .align = ui::TextAlign::centre});
  if (!has_best_score_line()) {
    return;
  }
  const Rect line = content.cut_top(32 * scale, 4 * scale);
  const float text_size = 18 * std::max(scale, kMinResultTextScale);
  if (is_new_best_) {
    ui::draw_pill_label(context.canvas, line, format_new_best(session_.get_ranking().category),
                        {.size = text_size, .colour = ui::kNavy, .align = ui::TextAlign::centre}, ui::kGold);
  } else {
    const LocalisedText best = definition.format_score(session_.get_config().mode, session_.get_best_score());
    context.canvas.draw_text(session_.get_status().is_assisted ? tr("Best with help {}", best) : tr("Best {}", best),
                             line,
                             {.size = text_size, .colour = context.theme.muted_text, .align = ui::TextAlign::centre});
  }
}

bool ResultScreen::is_scored() const {
  return games::get_mode_info(session_.get_definition().get_info(), session_.get_config().mode).is_scored;
}

float ResultScreen::measure_header_height(ui::Canvas& canvas, float width) const {
  float height = measure_row_height(canvas, result_.title, width, kResultTitleStyle, kResultTitleHeight) + 4 +
                 (is_scored() ? 64.0F : 0) + (has_best_score_line() ? 36.0F : 0) +
                 (result_.star_count ? kStarsHeight + 8 : 0) + 6;
  for (const LocalisedText& line : result_.lines) {
    height += measure_row_height(canvas, line, width, kResultLineStyle, kLineHeight);
  }
  return height;
}

void ResultScreen::draw_header(ui::DrawContext& context, Rect content, float scale) const {
  const auto draw_row = [&](const LocalisedText& text, ui::TextStyle style, float height, float text_scale,
                            Colour colour) {
    const Rect row = content.cut_top(measure_row_height(context.canvas, text, content.width, style, height) * scale);
    style.size *= text_scale;
    style.colour = colour;
    context.canvas.draw_text(text, row, style);
  };
  draw_row(result_.title, kResultTitleStyle, kResultTitleHeight, scale, context.theme.text);
  content.cut_top(4 * scale);
  if (result_.star_count) {
    ui::draw_stars(context, content.cut_top(kStarsHeight * scale, 8 * scale), get_visible_star_count());
  }
  if (is_scored()) {
    draw_score(context, content, scale);
  }
  for (const LocalisedText& line : result_.lines) {
    draw_row(line, kResultLineStyle, kLineHeight, std::max(scale, kMinResultTextScale), context.theme.muted_text);
  }
}

void ResultScreen::draw_buttons(ui::DrawContext& context, Rect rect, std::size_t column_count) const {
  // If the buttons do not fill the grid, the first row has fewer, so that the primary button is wider.
  const std::span buttons{result_.buttons};
  const std::size_t first_row_count = buttons.size() % column_count;
  if (first_row_count > 0) {
    const auto row_count = static_cast<int>(buttons.size() / column_count + 1);
    ui::draw_button_row(context, rect.cut_top(rect.get_row(0, row_count, ui::kGap).height, ui::kGap),
                        buttons.first(first_row_count));
  }
  ui::draw_button_grid(context, rect, buttons.subspan(first_row_count), column_count);
}

void ResultScreen::draw(ui::DrawContext& context) {
  focus_ = &context.focus;
  constexpr float kMinLargerTextCardWidth = 570;
  const Rect window_area = context.canvas.get_bounds().inset(12);
  const auto compute_layout = [&](Rect area) {
    const float text_scale = context.canvas.get_text_scale();
    return compute_result_card_layout(
        area, measure_header_height(context.canvas, get_min_result_content_width(area, text_scale)), result_.details,
        text_scale, result_.buttons.size());
  };
  const Rect preferred_area = result_.get_card_area ? result_.get_card_area(context) : window_area;
  ResultCardLayout layout = compute_layout(preferred_area);
  if (context.canvas.has_larger_text() &&
      (preferred_area.width < kMinLargerTextCardWidth || layout.blocks.size() < result_.details.size())) {
    // The card covers the game rather than shrink its text or omit a block.
    layout = compute_layout(window_area);
  }
  ui::draw_dialog_panel(context, layout.card);
  context.is_on_surface = true;
  draw_header(context, layout.header, layout.header_scale);
  for (const auto& [block, rect] : std::views::zip(result_.details, layout.blocks)) {
    block.draw(context, rect);
  }
  draw_buttons(context, layout.buttons, layout.button_column_count);
  // The confetti starts above the title so that it does not cover it.
  confetti_.draw(context.canvas, layout.card.get_point_at(0.5F, 0), 1);
}

void ResultScreen::handle_gesture(const Gesture& gesture) {
  const auto* press = std::get_if<Press>(&gesture);
  if (result_.restart_on_press && press != nullptr && (press->position || !focus_->has_moved_focus())) {
    restart_game_();
  } else {
    handle_shortcut_(gesture);
  }
}

}  // namespace brolly::app

#include "app/screens/game_screen.hpp"

#include <algorithm>
#include <array>
#include <compare>
#include <utility>

#include "app/screens/message_dialog.hpp"
#include "app/screens/pause_menu_screen.hpp"
#include "app/screens/result_blocks.hpp"
#include "app/screens/result_screen.hpp"
#include "app/screens/status_tabs.hpp"
#include "app/screens/tutorial_screen.hpp"

namespace brolly::app {

GameScreen::GameScreen(Navigator& navigator, GameController& controller, std::unique_ptr<GameSession> session,
                       AppGameHost host, ToastQueue& toasts, DailyShareService& daily_share)
    : navigator_(navigator),
      controller_(controller),
      toasts_(toasts),
      daily_share_(daily_share),
      session_(std::move(session)),
      host_(std::move(host)),
      previous_score_(session_->get_status().score),
      was_in_progress_(!session_->get_status().is_over) {
  view_ = session_->get_instance().create_view(host_, *this);
  session_->save_game(games::SaveMode::overwrite);
  if (const std::optional<Date> date = get_config().date) {
    controller_.get_par_service().request_par(*date);
  }
}

void GameScreen::draw(ui::DrawContext& context) {
  view_->draw(context);
  draw_status_tabs(context.canvas, *session_, get_daily_par());
}

void GameScreen::handle_gesture(const Gesture& gesture) {
  if (!std::holds_alternative<Hover>(gesture) && !std::holds_alternative<Cancel>(gesture)) {
    session_->get_play_timer().record_input();
  }
  if (is_command_gesture(gesture, Command::back) || is_command_gesture(gesture, Command::pause)) {
    show_pause_menu();
  } else if (!handle_shortcut(gesture)) {
    view_->handle_gesture(gesture);
  }
}

bool GameScreen::handle_shortcut(const Gesture& gesture) {
  if (!std::holds_alternative<CommandGesture>(gesture)) {
    return false;
  }
  const std::array buttons{make_restart_button(), make_modes_button(), make_settings_button(navigator_),
                           make_tutorial_button(navigator_, controller_.get_info())};
  const auto* const found = std::ranges::find_if(
      buttons, [&](const ui::Button& button) { return is_command_gesture(gesture, *button.shortcut); });
  if (found != buttons.end()) {
    found->on_activate();
  }
  return found != buttons.end();
}

void GameScreen::update(Duration elapsed) {
  session_->get_play_timer().update(elapsed);
  if (session_->is_superseded()) {
    if (!std::exchange(is_reopening_, true)) {
      toasts_.show_toast(tr("This try has moved on in another window"), "calendar");
      controller_.open_game(get_config());
    }
    return;
  }
  was_in_progress_ |= !session_->get_status().is_over;
  needs_result_check_ = false;
  controller_.get_par_service().poll_results();
  view_->update(elapsed);
  update_medal();
  if (std::optional<games::GameResult> result = is_suspended_ ? std::nullopt : view_->get_result()) {
    show_result(std::move(*result));
  }
}

ui::RedrawDelay GameScreen::get_redraw_delay() const {
  return needs_result_check_ ? ui::kNextFrame
                             : std::min(view_->get_redraw_delay(), controller_.get_par_service().get_redraw_delay());
}

std::optional<games::DailyPar> GameScreen::get_daily_par() const {
  return get_config().date.and_then([this](Date date) { return controller_.get_par_service().find_par(date); });
}

void GameScreen::update_medal() {
  const Score score = session_->get_status().score;
  const Score previous_score = std::exchange(previous_score_, score);
  if (const auto par = get_daily_par(); par && par->find_medal(score) > par->find_medal(previous_score)) {
    host_.play_sound("ui/star"_sound);
  }
}

void GameScreen::on_suspend() {
  is_suspended_ = true;
  session_->get_play_timer().stop();
  view_->on_suspend();
  session_->save_game(games::SaveMode::overwrite);
}

void GameScreen::on_resume() {
  is_suspended_ = false;
  was_in_progress_ |= !session_->get_status().is_over;
  needs_result_check_ = true;
  view_->on_resume();
}

void GameScreen::on_interrupt(Interruption reason) {
  session_->get_play_timer().stop();
  view_->on_interrupt(reason);
  if (is_suspended_) {
    return;
  }
  session_->save_game(games::SaveMode::overwrite);
  const bool should_pause =
      reason == Interruption::controller_lost || (reason != Interruption::quitting && view_->is_timed());
  if (should_pause && !session_->get_status().is_over) {
    show_pause_menu();
  }
}

void GameScreen::show_pause_menu() {
  navigator_.push_screen(std::make_unique<PauseMenuScreen>(navigator_, get_subtitle(), view_->get_menu_details(),
                                                           make_pause_menu_buttons()));
}

std::vector<ui::Button> GameScreen::make_pause_menu_buttons() {
  std::vector<ui::Button> buttons;
  for (ui::Button& button : view_->get_menu_buttons()) {
    button.is_primary = false;
    buttons.push_back(wrap_with_close(navigator_, std::move(button)));
  }
  // With two or three columns, this order keeps Arcade apart from Quit.
  buttons.insert(buttons.end(), {make_restart_button(), make_launcher_button(navigator_), make_modes_button(),
                                 make_recent_games_button(navigator_, controller_),
                                 make_tutorial_button(navigator_, controller_.get_info()),
                                 make_settings_button(navigator_), make_quit_button(navigator_)});
  return buttons;
}

void GameScreen::show_result(games::GameResult result) {
  result.buttons = make_result_buttons(result);
  if (get_config().date) {
    result.details.insert(result.details.begin(), make_medal_block(*session_, controller_.get_par_service()));
  }
  if (const std::optional<games::GameOutcome>& challenge = get_config().challenge) {
    result.details.insert(result.details.begin(), make_verdict_block(*session_));
    result.is_won |= std::is_gt(compare_outcomes(session_->get_instance().get_outcome(), *challenge));
  }
  navigator_.push_screen(std::make_unique<ResultScreen>(
      *session_, host_, std::move(result), std::exchange(was_in_progress_, false), [this] { restart_game(); },
      [this](const Gesture& gesture) { handle_shortcut(gesture); }));
}

std::vector<ui::Button> GameScreen::make_result_buttons(const games::GameResult& result) {
  std::vector<ui::Button> buttons;
  for (const ui::Button& button : result.buttons) {
    buttons.insert(button.is_primary ? buttons.begin() : buttons.end(), wrap_with_close(navigator_, button));
  }
  ui::Button play_again = make_restart_button();
  play_again.label = tr("Play again");
  play_again.is_primary = buttons.empty() || !buttons.front().is_primary;
  buttons.insert(buttons.begin() + (play_again.is_primary ? 0 : 1), play_again);
  if (const std::optional<Date> date = get_config().date) {
    buttons.push_back({.label = tr("Copy result"), .icon = "copy", .on_activate = [this, date] {
                         daily_share_.copy_results(*date);
                       }});
  } else {
    buttons.push_back(make_modes_button());
  }
  buttons.push_back(
      {.label = tr("Challenge"), .icon = "friends", .on_activate = [this] { host_.copy_challenge(*session_); }});
  buttons.push_back(make_launcher_button(navigator_));
  buttons.back().shortcut = Command::back;
  return buttons;
}

void GameScreen::restart_game() {
  const GameStatus status = session_->get_status();
  const bool is_in_progress = status.is_started && !status.is_over;
  if (is_in_progress && session_->is_ranked_daily_in_progress()) {
    const auto forfeit_and_restart = [this] {
      session_->forfeit_daily_attempt();
      controller_.start_new_game(get_config());
    };
    navigator_.push_screen(std::make_unique<MessageDialog>(
        navigator_, tr("End the try that counts?"),
        tr("Its score so far becomes your result for the day. Any further try is practice."),
        ui::Button{.label = tr("End it"), .on_activate = forfeit_and_restart}));
    return;
  }
  if (is_in_progress) {
    toasts_.show_toast(tr("The old game is in the pause menu, under Recent games"), "list");
  }
  controller_.start_new_game(get_config());
}

ui::Button GameScreen::make_pause_button() {
  return {
      .label = tr("Pause"), .icon = "pause", .shortcut = Command::pause, .on_activate = [this] { show_pause_menu(); }};
}

ui::Button GameScreen::make_restart_button() {
  return {.label = tr("Restart"), .icon = "restart", .shortcut = Command::restart, .on_activate = [this] {
            restart_game();
          }};
}

ui::Button GameScreen::make_modes_button() {
  return {.label = tr("Modes"), .icon = "grid", .shortcut = Command::new_game, .on_activate = [this] {
            navigator_.show_mode_menu(controller_, get_config().size);
          }};
}

}  // namespace brolly::app

#include "app/app.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "app/screens/game_screen.hpp"
#include "app/screens/progress_operations.hpp"
#include "app/services/asset_error_report.hpp"
#include "app/services/language.hpp"
#include "app/services/recovery_message.hpp"
#include "core/overloaded.hpp"
#include "platform/system_text.hpp"
#include "platform/translations.hpp"
#include "ui/text_field.hpp"

namespace brolly::app {
namespace {

using Interruption = ui::Screen::Interruption;

/// An update that is this late pauses a timed game.
constexpr Duration kStallThreshold = 250ms;

std::string find_system_language(const PlatformServices& platform) {
  for (const std::string& locale : platform.get_preferred_languages()) {
    if (const auto code = find_language_code(locale)) {
      return *code;
    }
  }
  return "en";
}

}  // namespace

App::App(const games::GameRegistry& registry, ProfileSession& profiles, PlatformServices& platform,
         const std::filesystem::path& assets_directory, const LaunchOptions& options, render::FontPaths font_paths)
    : textures_(assets_directory / "art"), router_(context_, stack_), context_(registry, profiles, platform, router_) {
  context_.text_layout.get_fonts().set_font_paths(std::move(font_paths));
  context_.text_layout.get_fonts().set_fallback_font({platform::measure_system_text, platform::rasterise_system_text});
  context_.settings.override_settings([&](Settings& settings) {
    settings.is_muted |= options.is_muted;
    settings.is_fullscreen = options.is_fullscreen || (settings.is_fullscreen && !options.window_size);
    settings.language = options.language.value_or(settings.language);
  });
  router_.show_launcher();
  if (profiles.has_other_profiles()) {
    context_.toasts.show_toast(tr("Playing as {}", profiles.get_profile().get_title()), "person");
  }
  for (GameController& controller : context_.game_controllers) {
    if (controller.get_info().id == options.game_id) {
      options.config ? controller.open_game(*options.config) : controller.open_last_game(true);
    }
  }
  apply_pending_changes();
  if (!options.game_id) {
    // The launcher loads its data in its first update, which a start into a game skips.
    stack_.update(0us);
  }
  wait_for_reads();
  stack_.skip_fades();
}

App::~App() {
  stack_.interrupt_screens(Interruption::quitting);
  // The callbacks of the remaining reads update counters, such as the streak.
  context_.store.wait_until_idle();
  context_.store.run_completions();
}

void App::set_size(render::PixelSize size, float pixels_per_window_unit) {
  are_widgets_stale_ |= size != size_;
  size_ = size;
  units_per_window_unit_ = pixels_per_window_unit / render::Canvas::get_pixels_per_unit(size);
}

void App::record_fullscreen(bool is_fullscreen) {
  context_.settings.update_settings([&](Settings& settings) { settings.is_fullscreen = is_fullscreen; });
}

void App::update(Duration elapsed) {
  // An action's statistics and its save are committed together, so a kill cannot separate them.
  const storage::Store::Batch batch{context_.store};
  if (!is_waiting_for_data()) {
    if (elapsed - kStallThreshold > stack_.get_redraw_delay()) {
      pause_for_stall();
    }
    context_.toasts.update(elapsed);
    stack_.update(elapsed);
    context_.daily_share.update();
  } else {
    load_wait_ += elapsed;
  }
  deliver_loaded_data();
}

void App::pause_for_stall() {
  const storage::Store::Batch batch{context_.store};
  stack_.interrupt_screens(Interruption::stalled);
  apply_pending_changes();
}

void App::wait_for_reads() {
  while (context_.store.has_pending_reads()) {
    context_.store.wait_until_idle();
    deliver_loaded_data();
  }
}

void App::deliver_loaded_data() {
  are_widgets_stale_ |= context_.loader.is_loading();
  context_.store.run_completions();
  apply_pending_changes();
  if (!context_.loader.is_loading()) {
    load_wait_ = 0us;
  }
  dispatch_queued_inputs();
}

void App::handle_input(const InputEvent& input) {
  queued_inputs_.push_back(input);
  dispatch_queued_inputs();
}

void App::drop_files(const std::vector<std::filesystem::path>& paths) {
  if (!paths.empty()) {
    dropped_files_.insert(dropped_files_.end(), paths.begin(), paths.end());
    apply_pending_changes();
  }
}

void App::dispatch_queued_inputs() {
  while (!queued_inputs_.empty() && !is_waiting_for_data()) {
    const storage::Store::Batch batch{context_.store};
    const InputEvent input = std::move(queued_inputs_.front());
    queued_inputs_.pop_front();
    std::visit(Overloaded{[&](const KeyDown& key_down) { handle_key_down(key_down); },
                          [&](const KeyUp& key_up) { dispatch_gestures(gesture_mapper_.map_key_up(key_up)); },
                          [&](const TextInput& text_input) {
                            if (ui::TextField* field = stack_.get_top_screen().get_text_field()) {
                              field->insert_text(text_input.text);
                              are_widgets_stale_ = true;
                            }
                          },
                          [&](const PointerInput& pointer) { handle_pointer(pointer); },
                          [&](const Scroll& scroll) { dispatch_gesture(scroll); },
                          [&](SystemEvent event) { handle_system_event(event); }},
               input);
    apply_pending_changes();
  }
}

void App::handle_key_down(const KeyDown& key_down) {
  // A screen can have other widgets for another device.
  are_widgets_stale_ |= std::exchange(device_, key_down.key.device) != key_down.key.device;
  if (device_ == InputDevice::controller) {
    controller_family_ = key_down.key.controller_family;
  }
  ui::TextField* field = stack_.get_top_screen().get_text_field();
  if (context_.key_capture_callback && !key_down.is_repeat) {
    std::exchange(context_.key_capture_callback, nullptr)(key_down.key);
    are_widgets_stale_ = true;
  } else if (field != nullptr && edit_text_field(*field, key_down)) {
    are_widgets_stale_ = true;
  } else if (is_paste_shortcut(key_down)) {
    pause_for_dialog();
    context_.game_share.paste_code();
  } else {
    dispatch_gestures(gesture_mapper_.map_key_down(key_down, context_.settings.get_settings().bindings));
  }
}

bool App::edit_text_field(ui::TextField& field, const KeyDown& key_down) {
  constexpr std::array<std::string_view, 4> kDialogKeys{"Return", "Keypad Enter", "Escape", "Tab"};
  const std::string& name = key_down.key.keycode_name;
  if (is_paste_shortcut(key_down)) {
    field.insert_text(context_.platform.read_clipboard());
  } else if (name == "Backspace") {
    field.erase_last_character();
  } else if (name == "Right" || name == "End") {
    field.clear_selection();
  } else {
    return key_down.key.device == InputDevice::keyboard && !key_down.has_control &&
           !std::ranges::contains(kDialogKeys, name);
  }
  return true;
}

void App::handle_pointer(const PointerInput& pointer) {
  device_ = pointer.device;
  // The second click of a double click was aimed at the screen that the first one replaced.
  if (pointer.phase == PointerInput::Phase::down && std::exchange(has_screen_changed_since_press_, false) &&
      pointer.is_double_click) {
    return;
  }
  dispatch_gestures(gesture_mapper_.map_pointer(pointer, units_per_window_unit_));
}

void App::handle_system_event(SystemEvent event) {
  switch (event) {
    case SystemEvent::focus_gained:
      if (!std::exchange(has_focus_, true)) {
        is_system_theme_dark_.reset();
      }
      break;
    case SystemEvent::focus_lost:
      has_focus_ = false;
      interrupt_screens(Interruption::focus_lost);
      break;
    case SystemEvent::controller_lost: interrupt_screens(Interruption::controller_lost); break;
    case SystemEvent::pointer_left: stack_.get_top_focus_manager().on_pointer_left(); break;
    case SystemEvent::quit: router_.quit_app(); break;
    case SystemEvent::redraw:
    case SystemEvent::textures_lost: break;
  }
}

void App::interrupt_screens(Interruption reason) {
  gesture_mapper_.reset();
  dispatch_gesture(Cancel{});
  stack_.interrupt_screens(reason);
}

void App::dispatch_gestures(const GestureMapper::Gestures& gestures) {
  // The gestures of one input event never reach two screens.
  for (auto gesture = gestures.begin(); gesture != gestures.end() && !stack_.has_pending_changes(); ++gesture) {
    dispatch_gesture(*gesture);
  }
}

void App::dispatch_gesture(const Gesture& gesture) {
  ui::Screen& screen = stack_.get_top_screen();
  // A swipe moves the focus only in a menu, so a game's move need not wait for a layout.
  const bool is_game_move = std::holds_alternative<Swipe>(gesture) && !screen.is_menu();
  if (are_widgets_stale_ && !is_game_move && stack_.get_top_focus_manager().needs_widgets(gesture)) {
    draw();
  }
  are_widgets_stale_ = !std::holds_alternative<Hover>(gesture);
  if (handle_global_shortcut(gesture) || screen.is_gesture_blocked(gesture)) {
    return;
  }
  using InputResult = ui::FocusManager::InputResult;
  switch (stack_.get_top_focus_manager().handle_gesture(gesture)) {
    case InputResult::ignored: screen.handle_gesture(gesture); break;
    case InputResult::focus_moved: context_.platform.play_sound("ui/focus"_sound); break;
    case InputResult::activated:
      if (screen.is_menu() || stack_.has_pending_changes()) {
        context_.platform.play_sound(is_command_gesture(gesture, Command::back) ? "ui/back"_sound : "ui/select"_sound);
      }
      break;
    case InputResult::consumed: break;
  }
}

bool App::handle_global_shortcut(const Gesture& gesture) {
  if (is_command_gesture(gesture, Command::quit)) {
    router_.quit_app();
  } else if (is_command_gesture(gesture, Command::fullscreen)) {
    context_.settings.update_settings([](Settings& settings) { settings.is_fullscreen = !settings.is_fullscreen; });
  } else if (is_command_gesture(gesture, Command::mute)) {
    context_.settings.update_settings([](Settings& settings) { settings.is_muted = !settings.is_muted; });
    context_.toasts.show_toast(context_.settings.get_settings().is_muted ? tr("Sound off") : tr("Sound on"), "speaker");
  } else {
    return false;
  }
  return true;
}

void App::apply_pending_changes() {
  bool has_top_changed = stack_.apply_pending_changes();
  // A dialog must not open below the game that is loading.
  if (!context_.loader.is_loading()) {
    handle_deferred_events();
    has_top_changed |= stack_.apply_pending_changes();
  }
  if (has_top_changed) {
    gesture_mapper_.reset();
    has_screen_changed_since_press_ = true;
    are_widgets_stale_ = true;
    context_.platform.enable_text_input(stack_.get_top_screen().get_text_field() != nullptr);
  }
  apply_settings();
}

void App::handle_deferred_events() {
  if (dropped_files_.size() == 1 && is_shared_game_file(dropped_files_.front())) {
    pause_for_dialog();
    context_.game_share.open_file(std::exchange(dropped_files_, {}).front());
    return;
  }
  if (!dropped_files_.empty()) {
    start_import(router_, context_.progress_service, std::exchange(dropped_files_, {}));
    return;
  }
  for (const storage::SaveError& error : context_.store.drain_errors()) {
    show_save_error(error);
  }
  if (!context_.loader.is_loading() && router_.take_quit_request()) {
    pause_for_dialog();
    router_.show_quit_dialog();
  }
}

void App::show_save_error(const storage::SaveError& error) {
  using Kind = storage::SaveError::Kind;
  switch (error.kind) {
    case Kind::write_failed:
      // A dialog would stop the game, and ToastQueue also draws a permanent warning.
      context_.toasts.show_toast(tr("Cannot write the save. Is the disk full or read-only?"));
      return;
    case Kind::unsupported_version:
      pause_for_dialog();
      router_.show_message({tr("The save is from a newer release"),
                            tr("You can play, but nothing will be saved. Update Brolly Arcade to open this file:"),
                            error.path.string()});
      return;
    case Kind::replaced:
      context_.toasts.show_toast(tr("The save file was moved or replaced. Nothing was lost"), "check");
      break;
    case Kind::corrupt:
    case Kind::missing:
      pause_for_dialog();
      router_.show_message(make_recovery_message(error, context_.platform.get_current_time().utc_offset));
      break;
  }
  context_.progress_service.merge_stored_progress([this] { router_.reload_launcher(); });
}

void App::pause_for_dialog() {
  stack_.interrupt_screens(Interruption::dialog_opening);
  stack_.apply_pending_changes();
}

void App::apply_settings() {
  const Settings& settings = context_.settings.get_settings();
  if (std::exchange(applied_language_, settings.language) != settings.language) {
    apply_language(settings.language.empty() ? find_system_language(context_.platform) : settings.language);
  }
  context_.text_layout.set_larger_text(settings.has_larger_text);
  context_.platform.set_fullscreen(settings.is_fullscreen);
  // A restart closes the game before it loads the next, and the music must continue across that gap.
  if (!context_.loader.is_loading()) {
    const GameScreen* game_screen = stack_.find_screen<GameScreen>();
    const games::MusicCue music = game_screen == nullptr ? games::MusicCue{} : game_screen->get_music();
    const int gain = has_focus_ && !settings.is_muted ? 1 : 0;
    context_.platform.set_audio_config({std::string{music.track.get_name()},
                                        gain * settings.music_volume * music.volume_percent / 100,
                                        gain * settings.effects_volume});
  }
}

void App::apply_language(const std::string& code) {
  const bool has_font = !code.starts_with("zh") || context_.text_layout.get_fonts().has_glyphs("中文");
  if (!has_font) {
    show_asset_errors();
    context_.toasts.show_toast(tr("Chinese is not available, so the text is in English"));
  }
  context_.text_layout.set_translations(has_font ? platform::load_translations(code) : Translations{});
}

void App::show_asset_errors() {
  std::vector<AssetError> errors = context_.text_layout.get_fonts().drain_asset_errors();
  for (GameController& controller : context_.game_controllers) {
    errors.append_range(controller.get_definition().drain_asset_errors());
  }
  errors.append_range(textures_.drain_asset_errors());
  errors.append_range(context_.platform.drain_asset_errors());
  report_asset_errors(errors, context_.toasts);
}

const ui::Theme& App::get_theme() {
  const std::optional<bool> is_dark = context_.settings.get_settings().is_dark_theme;
  if (!is_dark && !is_system_theme_dark_) {
    is_system_theme_dark_ = context_.platform.is_dark_theme_preferred();
  }
  return is_dark.value_or(is_system_theme_dark_ == true) ? ui::kDarkTheme : ui::kLightTheme;
}

const render::Canvas& App::draw() {
  const Settings& settings = context_.settings.get_settings();
  ui::FocusManager unused_focus;
  ui::DrawContext context{canvas_.emplace(size_, textures_, context_.text_layout),
                          get_theme(),
                          settings.preferences,
                          unused_focus,
                          settings.bindings,
                          device_,
                          controller_family_};
  stack_.draw(context);
  show_asset_errors();
  const ui::Screen& top_screen = stack_.get_top_screen();
  const ToastBackdrop page_or_game = top_screen.is_menu() ? ToastBackdrop::page : ToastBackdrop::game;
  context_.toasts.draw(context, context_.store.is_saving(),
                       top_screen.is_overlay() ? ToastBackdrop::dialog : page_or_game);
  are_widgets_stale_ = false;
  return *canvas_;
}

ui::RedrawDelay App::get_redraw_delay() const {
  if (is_waiting_for_data()) {
    return kMaxLoadWait - load_wait_;
  }
  return std::min({stack_.get_redraw_delay(), context_.toasts.get_redraw_delay(),
                   context_.daily_share.get_redraw_delay(), ui::redraw_if(has_texture_previews())});
}

}  // namespace brolly::app

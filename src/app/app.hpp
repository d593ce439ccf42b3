#pragma once

#include <deque>
#include <filesystem>
#include <optional>
#include <vector>

#include "app/app_context.hpp"
#include "app/launch_options.hpp"
#include "app/screen_router.hpp"
#include "input/gesture_mapper.hpp"
#include "render/canvas.hpp"
#include "render/texture_cache.hpp"

namespace brolly::app {

/// The whole program without a window: it takes input events and elapsed time, and returns frames.
class App {
 public:
  /// Input and frames are held for a screen's data for at most this long.
  static constexpr Duration kMaxLoadWait = 100ms;

  /// Blocks until the first screen's data is loaded.
  App(const games::GameRegistry& registry, ProfileSession& profiles, PlatformServices& platform,
      const std::filesystem::path& assets_directory, const LaunchOptions& options, render::FontPaths font_paths);
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App();

  void set_size(render::PixelSize size, float pixels_per_window_unit);
  /// Call it when the window has entered or left full screen, which the window manager can do by itself.
  void record_fullscreen(bool is_fullscreen);

  /// Advances time and delivers finished loads. Call it before handling the input that arrived during `elapsed`.
  void update(Duration elapsed);
  /// Pauses a timed game, because the main loop is or was blocked.
  void pause_for_stall();
  void handle_input(const InputEvent& input);
  /// Opens or imports files that were dropped on the window, once no other request is loading.
  void drop_files(const std::vector<std::filesystem::path>& paths);

  /// The canvas is valid until the next call of another method.
  const render::Canvas& draw();
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const;

  /// While true, input is queued, the screens do not update, and the caller should keep showing the previous frame.
  [[nodiscard]] bool is_waiting_for_data() const { return context_.loader.is_loading() && load_wait_ < kMaxLoadWait; }
  /// Blocks until every pending read has been delivered. For start-up, exit and tests.
  void wait_for_reads();

  /// Draws scenery at a low resolution, so that the first frame does not wait for it.
  void set_draft_mode(bool is_enabled) { textures_.set_draft_mode(is_enabled); }
  /// Whether the last frame showed a low-resolution preview of a texture that is still being rasterised.
  [[nodiscard]] bool has_texture_previews() const { return textures_.has_previews(); }
  [[nodiscard]] bool is_quitting() const { return router_.is_quitting(); }
  [[nodiscard]] AppContext& get_context() { return context_; }
  [[nodiscard]] auto& get_screen_stack(this auto& self) { return self.stack_; }

 private:
  void deliver_loaded_data();
  void dispatch_queued_inputs();
  void handle_key_down(const KeyDown& key_down);
  /// Returns whether `key_down` edits or types into `field`, and so is not a command.
  bool edit_text_field(ui::TextField& field, const KeyDown& key_down);
  void handle_pointer(const PointerInput& pointer);
  void handle_system_event(SystemEvent event);
  void dispatch_gestures(const GestureMapper::Gestures& gestures);
  void dispatch_gesture(const Gesture& gesture);
  /// Returns whether `gesture` was a shortcut that works on every screen.
  bool handle_global_shortcut(const Gesture& gesture);
  void interrupt_screens(ui::Screen::Interruption reason);
  void apply_pending_changes();
  /// Handles the dropped files, save errors and quit request that arrived while the screens were loading.
  void handle_deferred_events();
  void show_save_error(const storage::SaveError& error);
  /// Saves the open game. If it is timed, opens the pause menu, so that it does not resume when a dialog closes.
  void pause_for_dialog();
  void apply_settings();
  /// Falls back to English if the language's font cannot be loaded.
  void apply_language(const std::string& code);
  void show_asset_errors();
  [[nodiscard]] const ui::Theme& get_theme();

  render::TextureCache textures_;
  ScreenRouter router_;
  AppContext context_;
  /// After `context_`, whose services the screens use until they are destroyed.
  ScreenStack stack_;
  GestureMapper gesture_mapper_;
  std::deque<InputEvent> queued_inputs_;
  std::vector<std::filesystem::path> dropped_files_;
  Duration load_wait_{};
  InputDevice device_ = InputDevice::keyboard;
  ControllerFamily controller_family_{};
  bool has_screen_changed_since_press_ = false;
  render::PixelSize size_{1280, 720};
  float units_per_window_unit_ = 1;
  bool has_focus_ = true;
  std::optional<render::Canvas> canvas_;
  /// Widgets are declared while drawing, so after a change they must be redrawn before they handle a gesture.
  bool are_widgets_stale_ = true;
  std::optional<std::string> applied_language_;
  /// Queried when it is first needed, and again after the window regains the focus.
  std::optional<bool> is_system_theme_dark_;
};

}  // namespace brolly::app

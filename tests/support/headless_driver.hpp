#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "app/services/settings.hpp"
#include "core/game_status.hpp"
#include "core/json.hpp"
#include "input/input_event.hpp"
#include "render/canvas.hpp"
#include "render/font_cache.hpp"
#include "storage/store.hpp"
#include "support/fake_platform_services.hpp"
#include "support/temp_directory.hpp"

namespace brolly::app {
class App;
}  // namespace brolly::app

namespace brolly::test {

using Arguments = std::vector<std::string>;

struct Installation {
  std::filesystem::path assets_directory = BROLLY_ASSETS;
  render::FontPaths font_paths = render::get_installed_font_paths();
};

/// Runs the whole app with no window and a simulated clock. Points are in pixels. After each input and update it waits
/// for pending database reads, so that tests are deterministic.
class HeadlessDriver {
 public:
  static constexpr Duration kFrameInterval{16'667};

  /// Starts as `brolly ARGUMENTS` would, on an empty save unless `arguments` has `--data-dir`.
  explicit HeadlessDriver(const Arguments& arguments = {}, FakePlatformServices services = {},
                          Installation installation = {});
  ~HeadlessDriver();

  /// Quits, and starts again on the same save.
  void relaunch(const Arguments& arguments = {});
  void quit();
  [[nodiscard]] const std::filesystem::path& get_data_directory() const { return data_directory_; }

  void send_input(const InputEvent& input);
  /// Takes SDL's names: "Left", "Space", "U", "Return". Controller buttons are in lower case: "a", "dpup", "start".
  void press_key(const std::string& name);
  void press_keys(const Arguments& names);
  void send_key_down(const std::string& name);
  void send_key_up(const std::string& name);
  void click(Point position);
  /// Throws if `text` is not on the screen.
  void click(const std::string& text);
  void drag(Point from, Point to);
  void resize(render::PixelSize size, float pixels_per_window_unit = 1);
  [[nodiscard]] render::PixelSize get_size() const { return size_; }

  /// Updates as the main loop would: every `frame_interval` during an animation, and in one step while idle.
  void advance_time(Duration duration, Duration frame_interval = kFrameInterval);
  /// Advances simulated and real time until `text` is on the screen. Returns false after 20 s.
  [[nodiscard]] bool wait_for_text(const std::string& text);
  [[nodiscard]] bool is_idle() const;

  [[nodiscard]] const render::Canvas& draw_frame();
  /// Returns every line of text on the screen, each followed by a newline.
  [[nodiscard]] std::string get_screen_text();
  [[nodiscard]] bool has_text(const std::string& text) { return get_screen_text().contains(text); }
  /// Returns the centre of the last line that equals `text`, or else that contains it.
  [[nodiscard]] Point find_text_position(const std::string& text);
  /// Returns the lines that do not fit their rectangles or the window.
  [[nodiscard]] std::vector<std::string> find_overflowing_text();

  /// Draws a frame and composites its dirty regions as the software back end does. Returns xRGB pixels.
  const std::vector<std::uint32_t>& render_pixels();
  void save_screenshot(const std::filesystem::path& png_path);

  /// These two throw if no game is open.
  [[nodiscard]] Json get_state() const;
  [[nodiscard]] GameStatus get_status() const;

  [[nodiscard]] const app::Settings& get_settings() const;
  /// The change applies at once, and is not stored.
  void update_settings(const app::SettingsStore::Modifier& modify);
  [[nodiscard]] ProgressStore& get_progress(const std::string& game_id) const;
  [[nodiscard]] std::string translate(const LocalisedText& text) const;
  [[nodiscard]] bool is_quitting() const;
  [[nodiscard]] storage::Store& get_store() const;
  [[nodiscard]] app::App& get_app() const;

  FakePlatformServices platform_services;

 private:
  struct AppFixture;

  void send_pointer(PointerInput::Phase phase, Point position);
  void update_app(Duration elapsed);

  Installation installation_;
  TempDirectory temp_directory_;
  std::filesystem::path data_directory_ = temp_directory_.get_path();
  render::PixelSize size_{1280, 720};
  float pixels_per_window_unit_ = 1;
  std::unique_ptr<AppFixture> fixture_;
};

}  // namespace brolly::test

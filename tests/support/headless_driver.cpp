#include "support/headless_driver.hpp"

#include <nlohmann/json.hpp>

#include <iostream>
#include <thread>

#include "app/app_host.hpp"
#include "app/screens/game_screen.hpp"
#include "app/services/date_watcher.hpp"
#include "cli/arguments.hpp"
#include "render/dirty_region_tracker.hpp"
#include "render/software_compositor.hpp"

namespace brolly::test {
namespace {

Key make_key(const std::string& name) {
  return {.scancode_name = name,
          .device = name.front() >= 'a' && name.front() <= 'z' ? InputDevice::controller : InputDevice::keyboard};
}

const app::GameSession& get_open_session(const app::App& app) {
  const auto* screen = app.get_screen_stack().find_screen<app::GameScreen>();
  if (screen == nullptr) {
    throw std::runtime_error("no game is open");
  }
  return screen->get_session();
}

}  // namespace

struct HeadlessDriver::AppFixture {
  AppFixture(const Arguments& argument_list, const std::filesystem::path& directory, FakePlatformServices& platform,
             const Installation& installation)
      : registry(games::make_game_registry(installation.assets_directory)),
        arguments(*cli::parse_arguments(argument_list, registry, std::cerr)),
        profiles(arguments.data_directory.value_or(directory), arguments.launch.profile_name),
        host(registry, profiles, platform, installation.assets_directory, arguments.launch, installation.font_paths) {}

  games::GameRegistry registry;
  cli::Arguments arguments;
  app::ProfileSession profiles;
  app::AppHost host;
  render::DirtyRegionTracker dirty_regions;
  std::vector<std::uint32_t> pixels;
};

HeadlessDriver::HeadlessDriver(const Arguments& arguments, FakePlatformServices services, Installation installation)
    : platform_services(std::move(services)), installation_(std::move(installation)) {
  relaunch(arguments);
}

HeadlessDriver::~HeadlessDriver() = default;

void HeadlessDriver::quit() { fixture_.reset(); }

void HeadlessDriver::relaunch(const Arguments& arguments) {
  quit();
  fixture_ = std::make_unique<AppFixture>(arguments, data_directory_, platform_services, installation_);
  data_directory_ = fixture_->arguments.data_directory.value_or(data_directory_);
  resize(fixture_->arguments.launch.window_size.value_or(size_), pixels_per_window_unit_);
  update_app(0us);
}

void HeadlessDriver::resize(render::PixelSize size, float pixels_per_window_unit) {
  size_ = size;
  pixels_per_window_unit_ = pixels_per_window_unit;
  get_app().set_size(size, pixels_per_window_unit);
}

void HeadlessDriver::send_input(const InputEvent& input) {
  get_app().handle_input(input);
  get_app().wait_for_reads();
  if (fixture_->host.apply_profile_switch()) {
    resize(size_, pixels_per_window_unit_);
  }
}

void HeadlessDriver::update_app(Duration elapsed) {
  app::App& app = fixture_->host.get_app();
  app.update(elapsed);
  app.wait_for_reads();
}

void HeadlessDriver::send_key_down(const std::string& name) { send_input(KeyDown{make_key(name)}); }

void HeadlessDriver::send_key_up(const std::string& name) { send_input(KeyUp{make_key(name)}); }

void HeadlessDriver::press_key(const std::string& name) {
  send_key_down(name);
  send_key_up(name);
}

void HeadlessDriver::press_keys(const Arguments& names) {
  for (const std::string& name : names) {
    press_key(name);
  }
}

void HeadlessDriver::send_pointer(PointerInput::Phase phase, Point position) {
  send_input(PointerInput{phase, position * (1 / pixels_per_window_unit_)});
}

void HeadlessDriver::drag(Point from, Point to) {
  send_pointer(PointerInput::Phase::move, from);
  send_pointer(PointerInput::Phase::down, from);
  send_pointer(PointerInput::Phase::move, lerp(from, to, 0.5F));
  send_pointer(PointerInput::Phase::move, to);
  send_pointer(PointerInput::Phase::up, to);
}

void HeadlessDriver::click(Point position) { drag(position, position); }

void HeadlessDriver::click(const std::string& text) { click(find_text_position(text)); }

void HeadlessDriver::advance_time(Duration duration, Duration frame_interval) {
  while (duration > 0us) {
    const Duration step = std::min(duration, std::max(frame_interval, get_app().get_redraw_delay()));
    update_app(step);
    duration -= step;
  }
}

bool HeadlessDriver::wait_for_text(const std::string& text) {
  for (Duration elapsed{}; elapsed < 20s; elapsed += kFrameInterval) {
    if (has_text(text)) {
      return true;
    }
    advance_time(kFrameInterval);
    // Animations need no real time, so the first 2 s do not sleep.
    std::this_thread::sleep_for(elapsed < 2s ? 0us : kFrameInterval);
  }
  return false;
}

bool HeadlessDriver::is_idle() const { return get_app().get_redraw_delay() >= app::DateWatcher::kPollInterval; }

const render::Canvas& HeadlessDriver::draw_frame() { return fixture_->host.get_app().draw(); }

std::string HeadlessDriver::get_screen_text() {
  std::string lines;
  for (const render::DrawnText& drawn_text : draw_frame().get_drawn_texts()) {
    lines += drawn_text.text + '\n';
  }
  return lines;
}

Point HeadlessDriver::find_text_position(const std::string& text) {
  std::vector<render::DrawnText> drawn_texts = draw_frame().get_drawn_texts();
  std::ranges::reverse(drawn_texts);
  auto found = std::ranges::find(drawn_texts, text, &render::DrawnText::text);
  if (found == drawn_texts.end()) {
    found =
        std::ranges::find_if(drawn_texts, [&](const auto& line) { return line.text.find(text) != std::string::npos; });
  }
  if (found == drawn_texts.end()) {
    throw std::runtime_error("expected \"" + text + "\" on the screen; it has:\n" + get_screen_text());
  }
  return found->bounds.get_centre() * render::Canvas::get_pixels_per_unit(size_);
}

std::vector<std::string> HeadlessDriver::find_overflowing_text() {
  const render::Canvas& canvas = draw_frame();
  const Rect window = canvas.get_bounds().inset(-1);
  std::vector<std::string> lines;
  for (const render::DrawnText& drawn_text : canvas.get_drawn_texts()) {
    if (drawn_text.is_overflowing || !window.contains(drawn_text.bounds.get_origin()) ||
        !window.contains(drawn_text.bounds.get_point_at(1, 1))) {
      lines.push_back(drawn_text.text);
    }
  }
  return lines;
}

const std::vector<std::uint32_t>& HeadlessDriver::render_pixels() {
  const render::DrawList& draw_list = draw_frame().get_draw_list();
  std::vector<std::uint32_t>& pixels = fixture_->pixels;
  pixels.resize(static_cast<std::size_t>(size_.get_area()));
  render::composite_draw_list(draw_list, fixture_->dirty_regions.compute_dirty_regions(draw_list, size_),
                              {pixels.data(), size_, size_.width * 4});
  return pixels;
}

Json HeadlessDriver::get_state() const { return get_open_session(get_app()).get_instance().serialise_state(); }

GameStatus HeadlessDriver::get_status() const { return get_open_session(get_app()).get_status(); }

const app::Settings& HeadlessDriver::get_settings() const { return get_app().get_context().settings.get_settings(); }

void HeadlessDriver::update_settings(const app::SettingsStore::Modifier& modify) {
  get_app().get_context().settings.override_settings(modify);
  // App applies the settings after each input event.
  send_input(SystemEvent::redraw);
}

ProgressStore& HeadlessDriver::get_progress(const std::string& game_id) const {
  for (app::GameController& controller : get_app().get_context().game_controllers) {
    if (controller.get_info().id == game_id) {
      return controller.get_progress();
    }
  }
  throw std::runtime_error("unknown game id " + game_id);
}

std::string HeadlessDriver::translate(const LocalisedText& text) const {
  return get_app().get_context().text_layout.translate(text);
}

bool HeadlessDriver::is_quitting() const { return get_app().is_quitting(); }

storage::Store& HeadlessDriver::get_store() const { return fixture_->profiles.get_store(); }

app::App& HeadlessDriver::get_app() const { return fixture_->host.get_app(); }

}  // namespace brolly::test

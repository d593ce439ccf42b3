#include "app/main_loop.hpp"

#include <algorithm>
#include <format>
#include <future>
#include <stdexcept>
#include <utility>

#include "app/app_host.hpp"
#include "app/sdl_platform_services.hpp"
#include "app/services/asset_error_report.hpp"
#include "app/services/frame_scheduler.hpp"
#include "core/scoped_thread_locale.hpp"
#include "platform/event_pump.hpp"
#include "platform/native_window.hpp"
#include "platform/system.hpp"
#include "render/rasteriser.hpp"
#include "storage/transfer.hpp"

namespace brolly::app {
namespace {

/// Returns whether any pixel changed.
bool present_frame(App& app, platform::Window& window) {
  const render::PixelSize size = window.get_presenter().get_size();
  app.set_size(size, window.get_pixels_per_window_unit());
  return window.get_presenter().present(app.draw().get_draw_list(), size, window.get_frame_interval());
}

void set_window_icon(platform::Window& window, const std::filesystem::path& path, ToastQueue& toasts) {
  try {
    window.set_icon(render::load_svg(path));
  } catch (const AssetError& error) {
    report_asset_errors({&error, 1}, toasts);
  }
}

void refresh_window_state(App& app, platform::Window& window) {
  if (const std::optional<bool> is_fullscreen = window.refresh_state()) {
    app.record_fullscreen(*is_fullscreen);
  }
}

/// While it exists, the storage thread can wake the main loop. It must not outlive SDL's event queue.
class StoreWakeGuard {
 public:
  explicit StoreWakeGuard(storage::Store& store) : store_(store) {
    store_.set_wake_callback(platform::EventPump::interrupt_wait);
    // A read may have finished already.
    platform::EventPump::interrupt_wait();
  }
  StoreWakeGuard(const StoreWakeGuard&) = delete;
  StoreWakeGuard& operator=(const StoreWakeGuard&) = delete;
  ~StoreWakeGuard() { store_.set_wake_callback(nullptr); }

 private:
  storage::Store& store_;
};

void run_loop(App& app, platform::Window& window, platform::EventPump& event_pump,
              SdlPlatformServices& platform_services) {
  const StoreWakeGuard wake_guard{app.get_context().store};
  platform::FramePresenter& presenter = window.get_presenter();
  const auto get_time = [start_time = platform::get_uptime()] { return platform::get_uptime() - start_time; };
  const auto get_conditions = [&] {
    return FrameScheduler::Conditions{.frame_interval = window.get_frame_interval(),
                                      .redraw_delay = app.get_redraw_delay(),
                                      .has_vsync = presenter.has_vsync(),
                                      .is_window_hidden = window.is_hidden(),
                                      .is_waiting_for_data = app.is_waiting_for_data()};
  };
  FrameScheduler scheduler;
  window.set_modal_loop_handler({.on_begin = [&] { app.pause_for_stall(); },
                                 .on_frame =
                                     [&] {
                                       app.update(scheduler.begin_update(get_time()));
                                       presenter.invalidate_surface(false);
                                       present_frame(app, window);
                                     }});
  while (!app.is_quitting() && !platform::is_termination_requested()) {
    if (presenter.update_backend()) {
      present_frame(app, window);
      // The game must neither advance nor pause because of the time that this took.
      scheduler.begin_update(get_time());
      continue;
    }
    const std::vector<InputEvent> inputs =
        event_pump.wait_for_events(scheduler.get_wait_timeout(get_time(), get_conditions()));
    if (event_pump.take_window_change()) {
      refresh_window_state(app, window);
    }
    app.update(scheduler.begin_update(get_time()));
    for (const InputEvent& input : inputs) {
      const auto* event = std::get_if<SystemEvent>(&input);
      if (event != nullptr && (*event == SystemEvent::redraw || *event == SystemEvent::textures_lost)) {
        presenter.invalidate_surface(*event == SystemEvent::textures_lost);
      }
      app.handle_input(input);
    }
    app.drop_files(event_pump.take_dropped_files());
    if (!app.is_quitting() && !platform::is_display_lost() && scheduler.end_update(inputs, get_conditions())) {
      const bool has_painted = present_frame(app, window);
      scheduler.end_frame(get_time(), has_painted, get_conditions());
    }
    platform_services.start_queued_sounds();
  }
}

/// Runs `task` on a thread with its own locale, because SDL_Init changes the global one.
auto start_task(const auto& task) {
  return std::async(std::launch::async, [task] {
    const ScopedThreadLocale locale;
    task();
  });
}

/// Fills the caches for the size that the window will probably have, unless the window manager decides it.
void rasterise_first_frame(App& app, const LaunchOptions& options, float desktop_scale) {
  app.set_draft_mode(true);
  const Settings& settings = app.get_context().settings.get_settings();
  if (!settings.is_fullscreen && (options.window_size || !settings.window.is_maximised)) {
    app.set_size(platform::scale_size(options.window_size.value_or(settings.window.size), desktop_scale), 1);
    std::ignore = app.draw().get_draw_list();
  }
}

/// When it returns or throws, the window is closed and the open game is among the store's writes.
void run_app(const games::GameRegistry& registry, const std::filesystem::path& assets_directory,
             ProfileSession& profiles, const LaunchOptions& options, const std::function<void()>& on_first_frame) {
  // Declared first, because the audio device must close before SDL quits.
  std::optional<platform::VideoSubsystem> video;
  SdlPlatformServices platform_services;

  // The save loads, and the first frame's images are rasterised, while SDL connects to the display and opens the
  // window.
  std::optional<AppHost> host;
  const std::shared_future loading = start_task([&] {
                                       host.emplace(registry, profiles, platform_services, assets_directory, options,
                                                    render::get_installed_font_paths());
                                     }).share();
  platform::DisplayConnection connection = platform::connect_to_display();
  auto rasterising = start_task([&, loading, scale = platform::query_desktop_scale(connection)] {
    loading.get();
    rasterise_first_frame(host->get_app(), options, scale);
  });
  video.emplace(std::exchange(connection, nullptr));
  loading.get();
  const Settings settings = host->get_app().get_context().settings.get_settings();
  const platform::WindowGeometry geometry =
      options.window_size ? platform::WindowGeometry{*options.window_size} : video->clamp_to_display(settings.window);

  platform::Window window{*video, geometry, settings.is_fullscreen, options.renderer};
  // This creates the surface.
  std::ignore = window.get_presenter().get_size();
  rasterising.get();
  present_frame(host->get_app(), window);
  host->get_app().set_draft_mode(false);
  on_first_frame();

  set_window_icon(window, assets_directory / "art/app-icon.svg", host->get_app().get_context().toasts);
  platform::ControllerSet::start_subsystem();
  platform_services.attach_devices(window, assets_directory / "sound");
  platform::EventPump event_pump{video->get_desktop_scale()};
  run_loop(host->get_app(), window, event_pump, platform_services);
  while (host->apply_profile_switch()) {
    present_frame(host->get_app(), window);
    run_loop(host->get_app(), window, event_pump, platform_services);
  }

  if (!options.window_size) {
    refresh_window_state(host->get_app(), window);
    host->get_app().get_context().settings.update_settings(
        [&](Settings& updated) { updated.window = window.get_geometry(); });
  }
}

/// `exit_cause` is prepended to the error's message.
void throw_if_unsaved(storage::Store& store, const std::string& exit_cause) {
  if (const std::optional<std::string> error = store.run_blocking(storage::flush_and_get_error)) {
    throw std::runtime_error(std::format("{}some progress was not saved: {}", exit_cause, *error));
  }
}

}  // namespace

void run_in_window(const games::GameRegistry& registry, const std::filesystem::path& assets_directory,
                   const std::filesystem::path& data_directory, const LaunchOptions& options,
                   const std::function<void()>& on_first_frame) {
  platform::prepare_process();
  // The destructor takes the final snapshot.
  ProfileSession profiles{data_directory, options.profile_name};
  try {
    run_app(registry, assets_directory, profiles, options, on_first_frame);
  } catch (const std::exception& error) {
    throw_if_unsaved(profiles.get_store(), std::format("{}; ", error.what()));
    throw;
  }
  throw_if_unsaved(profiles.get_store(), "");
}

}  // namespace brolly::app

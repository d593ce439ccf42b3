#include <dbus/dbus.h>
#include <unistd.h>
#include <wayland-client.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "core/parsing.hpp"
#include "platform/desktop.hpp"
#include "platform/environment.hpp"
#include "platform/shared_library_linux.hpp"
#include "platform/system.hpp"
#include "render/sdl_handles.hpp"

namespace brolly::platform {
namespace {

constexpr const char* kWaylandLibrary = "libwayland-client.so.0";
constexpr const char* kDbusLibrary = "libdbus-1.so.3";

// NOLINTBEGIN(readability-identifier-naming): the libraries' names
BROLLY_IMPORT_FUNCTION(kWaylandLibrary, wl_display_connect);
BROLLY_IMPORT_FUNCTION(kWaylandLibrary, wl_display_disconnect);
BROLLY_IMPORT_FUNCTION(kWaylandLibrary, wl_display_roundtrip);
BROLLY_IMPORT_FUNCTION(kWaylandLibrary, wl_proxy_add_listener);
BROLLY_IMPORT_FUNCTION(kWaylandLibrary, wl_proxy_destroy);
BROLLY_IMPORT_FUNCTION(kWaylandLibrary, wl_proxy_marshal_constructor);
BROLLY_IMPORT_FUNCTION(kWaylandLibrary, wl_proxy_marshal_constructor_versioned);
BROLLY_IMPORT_FUNCTION(kDbusLibrary, dbus_bus_get_private);
BROLLY_IMPORT_FUNCTION(kDbusLibrary, dbus_connection_close);
BROLLY_IMPORT_FUNCTION(kDbusLibrary, dbus_connection_send_with_reply_and_block);
BROLLY_IMPORT_FUNCTION(kDbusLibrary, dbus_connection_set_exit_on_disconnect);
BROLLY_IMPORT_FUNCTION(kDbusLibrary, dbus_connection_unref);
BROLLY_IMPORT_FUNCTION(kDbusLibrary, dbus_message_append_args);
BROLLY_IMPORT_FUNCTION(kDbusLibrary, dbus_message_iter_get_arg_type);
BROLLY_IMPORT_FUNCTION(kDbusLibrary, dbus_message_iter_get_basic);
BROLLY_IMPORT_FUNCTION(kDbusLibrary, dbus_message_iter_init);
BROLLY_IMPORT_FUNCTION(kDbusLibrary, dbus_message_iter_recurse);
BROLLY_IMPORT_FUNCTION(kDbusLibrary, dbus_message_new_method_call);
BROLLY_IMPORT_FUNCTION(kDbusLibrary, dbus_message_set_auto_start);
BROLLY_IMPORT_FUNCTION(kDbusLibrary, dbus_message_unref);
// NOLINTEND(readability-identifier-naming)

struct CompositorInfo {
  bool has_seat = false;
  bool has_scaled_output = false;
  std::vector<render::UniqueHandle<wl_proxy, wl_proxy_destroy>> outputs;
};

constexpr auto kIgnoreEvent = [](auto...) {};

constexpr wl_output_listener kOutputListener{.geometry = kIgnoreEvent,
                                             .mode = kIgnoreEvent,
                                             .done = kIgnoreEvent,
                                             .scale = [](void* info, wl_output* /*output*/, std::int32_t factor) {
                                               static_cast<CompositorInfo*>(info)->has_scaled_output |= factor > 1;
                                             }};

const wl_interface* get_wayland_interface(const char* symbol_name) {
  return get_library_symbol<const wl_interface>(kWaylandLibrary, symbol_name);
}

void add_wayland_listener(wl_proxy* proxy, const auto& listener, CompositorInfo& info) {
  // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast): libwayland does not modify a listener
  wl_proxy_add_listener(proxy, static_cast<void (**)()>(const_cast<void*>(static_cast<const void*>(&listener))), &info);
}

void add_wayland_global(void* user_data, wl_registry* registry, std::uint32_t name, const char* interface,
                        std::uint32_t version) {
  auto& info = *static_cast<CompositorInfo*>(user_data);
  info.has_seat |= std::string_view{interface} == "wl_seat";
  if (std::string_view{interface} == "wl_output" && version >= WL_OUTPUT_SCALE_SINCE_VERSION) {
    constexpr std::uint32_t kVersion = WL_OUTPUT_SCALE_SINCE_VERSION;
    wl_proxy* output = wl_proxy_marshal_constructor_versioned(reinterpret_cast<wl_proxy*>(registry), WL_REGISTRY_BIND,
                                                              get_wayland_interface("wl_output_interface"), kVersion,
                                                              name, interface, kVersion, nullptr);
    add_wayland_listener(output, kOutputListener, info);
    info.outputs.emplace_back(output);
  }
}

std::optional<CompositorInfo> query_wayland_compositor() {
  // libwayland prints an error if it is used without XDG_RUNTIME_DIR.
  if (get_environment_variable("XDG_RUNTIME_DIR").empty() || !load_shared_library(kWaylandLibrary)) {
    return std::nullopt;
  }
  const render::UniqueHandle<wl_display, wl_display_disconnect> display{wl_display_connect(nullptr)};
  if (!display) {
    return std::nullopt;
  }
  static constexpr wl_registry_listener kListener{add_wayland_global, kIgnoreEvent};
  CompositorInfo info;
  wl_proxy* registry = wl_proxy_marshal_constructor(reinterpret_cast<wl_proxy*>(display.get()), WL_DISPLAY_GET_REGISTRY,
                                                    get_wayland_interface("wl_registry_interface"), nullptr);
  add_wayland_listener(registry, kListener, info);
  // The first round trip lists the outputs, and the second describes them.
  wl_display_roundtrip(display.get());
  wl_display_roundtrip(display.get());
  info.outputs.clear();
  wl_proxy_destroy(registry);
  return info;
}

void close_bus_connection(DBusConnection* connection) {
  dbus_connection_close(connection);
  dbus_connection_unref(connection);
}

/// Returns the XDG desktop portal's colour scheme. Returns std::nullopt if it has none, or if no portal is running.
std::optional<bool> query_portal_dark_preference() {
  constexpr int kTimeoutMilliseconds = 100;
  constexpr dbus_uint32_t kPreferDark = 1;
  constexpr dbus_uint32_t kPreferLight = 2;
  using MessagePtr = render::UniqueHandle<DBusMessage, dbus_message_unref>;
  const render::UniqueHandle<DBusConnection, close_bus_connection> bus{
      load_shared_library(kDbusLibrary) ? dbus_bus_get_private(DBUS_BUS_SESSION, nullptr) : nullptr};
  if (!bus) {
    return std::nullopt;
  }
  dbus_connection_set_exit_on_disconnect(bus.get(), FALSE);
  const MessagePtr request{dbus_message_new_method_call(
      "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop", "org.freedesktop.portal.Settings", "Read")};
  dbus_message_set_auto_start(request.get(), FALSE);
  const char* settings_namespace = "org.freedesktop.appearance";
  const char* key = "color-scheme";
  dbus_message_append_args(request.get(), DBUS_TYPE_STRING, &settings_namespace, DBUS_TYPE_STRING, &key,
                           DBUS_TYPE_INVALID);
  const MessagePtr reply{
      dbus_connection_send_with_reply_and_block(bus.get(), request.get(), kTimeoutMilliseconds, nullptr)};
  DBusMessageIter value{};
  if (!reply || dbus_message_iter_init(reply.get(), &value) == FALSE) {
    return std::nullopt;
  }
  // Read wraps the value in two variants.
  while (dbus_message_iter_get_arg_type(&value) == DBUS_TYPE_VARIANT) {
    DBusMessageIter variant = value;
    dbus_message_iter_recurse(&variant, &value);
  }
  dbus_uint32_t scheme = 0;
  if (dbus_message_iter_get_arg_type(&value) == DBUS_TYPE_UINT32) {
    dbus_message_iter_get_basic(&value, &scheme);
  }
  return scheme == kPreferDark || scheme == kPreferLight ? std::optional{scheme == kPreferDark} : std::nullopt;
}

bool is_gtk_theme_dark() {
  if (const std::string theme = get_environment_variable("GTK_THEME"); !theme.empty()) {
    return to_lower_case(theme).contains("dark");
  }
  std::ifstream file{get_config_directory() / "gtk-3.0/settings.ini"};
  for (std::string line; std::getline(file, line);) {
    std::erase(line = to_lower_case(line), ' ');
    if (line == "gtk-application-prefer-dark-theme=1" || line == "gtk-application-prefer-dark-theme=true" ||
        (line.starts_with("gtk-theme-name=") && line.contains("dark"))) {
      return true;
    }
  }
  return false;
}

// NOLINTNEXTLINE(modernize-avoid-variadic-functions): the type of ALSA's handler
void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

}  // namespace

void prepare_desktop_environment() {
  const auto set_default = [](const char* name, const std::string& value) { SDL_setenv(name, value.c_str(), 0); };
  // Parsing the locale's thousands of compose sequences would take a fifth of the start-up time.
  set_default("XCOMPOSEFILE", get_assets_directory() / "dead_keys.compose");
  // A Wayland compositor finds the icon through the desktop entry of this name.
  set_default("SDL_VIDEO_WAYLAND_WMCLASS", "org.brolly_arcade.brolly");
  // sdl2-compat turns this on, which would halve the window on a display with a scale of 2.
  set_default("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0");
  // Where no session bus runs, libdbus would spend 10 ms on starting one that outlives the program.
  if (access((get_environment_variable("XDG_RUNTIME_DIR") + "/bus").c_str(), F_OK) != 0) {
    set_default("DBUS_SESSION_BUS_ADDRESS", "disabled:");
  }
}

// X11 starts faster, because SDL needs OpenGL to present on Wayland. A compositor enlarges and blurs an X11 window on a
// scaled output.
std::string get_video_drivers() {
  SDL_version version{};
  SDL_GetVersion(&version);
  const std::optional<CompositorInfo> compositor = query_wayland_compositor();
  // SDL 2.26's Wayland driver crashes without a seat.
  if (!compositor || (!compositor->has_seat && version.minor == 26)) {
    return "x11,kmsdrm";
  }
  return compositor->has_scaled_output ? "wayland,x11" : "x11,wayland";
}

bool has_gpu_device() {
  const auto can_open = [](const std::filesystem::path& path) { return access(path.c_str(), R_OK | W_OK) == 0; };
  std::error_code ignored_error;
  return can_open("/dev/nvidiactl") || can_open("/dev/dxg") ||
         std::ranges::any_of(std::filesystem::directory_iterator{"/dev/dri", ignored_error},
                             [&](const std::filesystem::path& path) {
                               return path.filename().string().starts_with("renderD") && can_open(path);
                             });
}

bool is_dark_theme_preferred() {
  const std::optional<bool> is_dark = query_portal_dark_preference();
  return is_dark ? *is_dark : is_gtk_theme_dark();
}

// A terminal passes GIO's variables on to its children, but removes the other two.
bool is_launched_from_desktop() {
  return get_environment_variable("GIO_LAUNCHED_DESKTOP_FILE_PID") == std::to_string(getpid()) ||
         !get_environment_variable("DESKTOP_STARTUP_ID").empty() ||
         !get_environment_variable("XDG_ACTIVATION_TOKEN").empty();
}

void silence_audio_diagnostics() {
  // It stays loaded, or the handler would be lost where SDL loads and unloads it.
  if (constexpr const char* kAlsaLibrary = "libasound.so.2"; load_shared_library(kAlsaLibrary)) {
    get_library_symbol<int(decltype(&ignore_alsa_error))>(kAlsaLibrary, "snd_lib_error_set_handler")(ignore_alsa_error);
  }
}

}  // namespace brolly::platform

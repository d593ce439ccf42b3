#include "platform/desktop.hpp"

#include <SDL.h>
#include <dbus/dbus.h>
#include <gtest/gtest.h>

#include <thread>

#include "core/parsing.hpp"
#include "support/process.hpp"

namespace brolly::platform {
namespace {

/// Answers the desktop portal's Read with `scheme`.
void reply_with_colour_scheme(DBusConnection* bus, DBusMessage* request, dbus_uint32_t scheme) {
  DBusMessage* reply = dbus_message_new_method_return(request);
  DBusMessageIter arguments{};
  DBusMessageIter outer_variant{};
  DBusMessageIter inner_variant{};
  dbus_message_iter_init_append(reply, &arguments);
  dbus_message_iter_open_container(&arguments, DBUS_TYPE_VARIANT, "v", &outer_variant);
  dbus_message_iter_open_container(&outer_variant, DBUS_TYPE_VARIANT, "u", &inner_variant);
  dbus_message_iter_append_basic(&inner_variant, DBUS_TYPE_UINT32, &scheme);
  dbus_message_iter_close_container(&outer_variant, &inner_variant);
  dbus_message_iter_close_container(&arguments, &outer_variant);
  dbus_connection_send(bus, reply, nullptr);
  dbus_message_unref(reply);
}

TEST(DesktopTest, PortalColourSchemeOverridesTheGtkTheme) {
  const test::Process daemon{{"dbus-daemon", "--session", "--nofork", "--print-address"}};
  ASSERT_TRUE(test::wait_until([&] { return daemon.read_stdout().ends_with('\n'); }));
  SDL_setenv("DBUS_SESSION_BUS_ADDRESS", std::string{trim(daemon.read_stdout())}.c_str(), 1);
  // libdbus reads the variable once, so no earlier test in this process may have used it.
  DBusConnection* bus = dbus_bus_get_private(DBUS_BUS_SESSION, nullptr);
  ASSERT_NE(bus, nullptr);
  dbus_bus_request_name(bus, "org.freedesktop.portal.Desktop", 0, nullptr);

  for (const bool is_dark : {true, false}) {
    SDL_setenv("GTK_THEME", is_dark ? "Adwaita" : "Adwaita:dark", 1);
    const std::jthread portal{[&](const std::stop_token& stop_token) {
      while (!stop_token.stop_requested() && dbus_connection_read_write(bus, 10) != FALSE) {
        if (DBusMessage* message = dbus_connection_pop_message(bus)) {
          if (dbus_message_is_method_call(message, "org.freedesktop.portal.Settings", "Read") != FALSE) {
            reply_with_colour_scheme(bus, message, is_dark ? 1 : 2);
          }
          dbus_message_unref(message);
        }
      }
    }};
    // On a busy machine a query can time out.
    EXPECT_TRUE(test::wait_until([&] { return is_dark_theme_preferred() == is_dark; }));
  }
  dbus_connection_close(bus);
  dbus_connection_unref(bus);
}

}  // namespace
}  // namespace brolly::platform

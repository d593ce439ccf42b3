#pragma once

#include <functional>
#include <optional>

#include "app/screens/navigator.hpp"
#include "app/services/platform_services.hpp"
#include "app/services/settings.hpp"
#include "ui/layout.hpp"

namespace brolly::app {

/// While one is set, App passes the next key to it instead of mapping the key to gestures.
using KeyCaptureCallback = std::function<void(const Key&)>;

/// Lists each command's key, and rebinds a command to the next key pressed.
class KeyBindingsScreen final : public ui::Screen {
 public:
  KeyBindingsScreen(Navigator& navigator, SettingsStore& settings, PlatformServices& platform,
                    KeyCaptureCallback& key_capture_callback)
      : navigator_(navigator), settings_(settings), platform_(platform), key_capture_callback_(key_capture_callback) {}

  void draw(ui::DrawContext& context) override;
  void handle_gesture(const Gesture& gesture) override { pager_.handle_gesture(gesture); }
  void on_interrupt(Interruption /*reason*/) override { key_capture_callback_ = nullptr; }

 private:
  void capture_key(Command command);

  Navigator& navigator_;
  SettingsStore& settings_;
  PlatformServices& platform_;
  KeyCaptureCallback& key_capture_callback_;
  ui::Pager pager_;
  Command captured_command_{};
  /// The command whose key the last binding took, and which got the old key in exchange.
  std::optional<Command> swapped_command_;
};

}  // namespace brolly::app

#pragma once

#include "core/localised_text.hpp"
#include "input/gesture.hpp"
#include "input/key_bindings.hpp"
#include "render/canvas.hpp"
#include "render/draw_params.hpp"
#include "ui/focus_manager.hpp"
#include "ui/preferences.hpp"
#include "ui/theme.hpp"

namespace brolly::ui {

using render::Canvas;
using render::DrawParams;
using render::FontWeight;
using render::TextAlign;
using render::TextStyle;

/// The services and state that a screen needs to draw one frame.
struct DrawContext {
  Canvas& canvas;
  const Theme& theme;
  const Preferences& preferences;
  FocusManager& focus;
  const KeyBindings& bindings;
  /// The most recently used input device, which on-screen instructions should refer to.
  InputDevice device{};
  /// That of the most recently used controller.
  ControllerFamily controller_family{};
  /// True while drawing on `theme.surface`, where buttons are darker for contrast. `begin_dialog` sets it.
  bool is_on_surface = false;

  /// Returns the label of the key or controller button for `command`, such as "Space" or "A"; empty if there is none.
  [[nodiscard]] LocalisedText get_key_label(Command command) const {
    return bindings.get_label(command, device, controller_family);
  }
};

}  // namespace brolly::ui

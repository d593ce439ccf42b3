#pragma once

#include <functional>
#include <string_view>

#include "app/session/profile_session.hpp"
#include "ui/draw_context.hpp"

namespace brolly::app {

/// Draws an element of storage::kProfileAnimals, centred in `rect`.
void draw_profile_animal(ui::DrawContext& context, Rect rect, std::string_view animal, bool is_happy);

/// Draws the launcher's round button: a plain icon until profiles are in use, and then the open profile's animal.
void draw_profile_button(ui::DrawContext& context, Rect rect, const ProfileSession& profiles,
                         std::function<void()> on_activate);

}  // namespace brolly::app

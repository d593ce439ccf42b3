#pragma once

#include "app/screens/navigator.hpp"
#include "app/services/settings.hpp"
#include "ui/layout.hpp"

namespace brolly::app {

class SettingsScreen final : public ui::Screen {
 public:
  SettingsScreen(Navigator& navigator, SettingsStore& settings) : navigator_(navigator), settings_(settings) {}

  void draw(ui::DrawContext& context) override;
  void handle_gesture(const Gesture& gesture) override { pager_.handle_gesture(gesture); }

 private:
  Navigator& navigator_;
  SettingsStore& settings_;
  ui::Pager pager_;
};

}  // namespace brolly::app

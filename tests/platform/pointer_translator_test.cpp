#include "platform/pointer_translator.hpp"

#include <SDL.h>
#include <gmock/gmock.h>

#include <variant>
#include <vector>

#include "input/gesture_mapper.hpp"
#include "platform/video_subsystem.hpp"

namespace brolly::platform {
namespace {

class PointerTranslatorTest : public testing::Test {
 public:
  void send_event(SDL_Event event, Uint32 time_ms) {
    event.common.timestamp = time_ms;
    translator.translate_event(event, events);
  }
  /// Returns whether the press is a double click.
  bool press_mouse(int x, Uint32 time_ms) {
    send_event({.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = x}}, time_ms);
    return std::get<PointerInput>(events.back()).is_double_click;
  }
  void scroll_wheel(float distance, Uint32 time_ms) {
    send_event({.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = -distance}}, time_ms);
  }
  [[nodiscard]] std::vector<int> list_scrolls() const {
    return events | std::views::transform([](const auto& event) { return std::get<Scroll>(event).notch_count; }) |
           std::ranges::to<std::vector>();
  }

  PointerTranslator translator{1};
  std::vector<InputEvent> events;
};

TEST_F(PointerTranslatorTest, DoubleClickIsCloseInTimeAndPosition) {
  EXPECT_FALSE(press_mouse(0, 100));
  EXPECT_TRUE(press_mouse(3, 400));
  EXPECT_FALSE(press_mouse(50, 500));
  EXPECT_FALSE(press_mouse(50, 1100));
}

TEST_F(PointerTranslatorTest, TouchpadGestureScrollsOnce) {
  for (const float distance : {0.1F, 1.0F, -0.3F}) {
    const auto start_ms = static_cast<Uint32>(1000 * (events.size() + 1));
    for (Uint32 index = 0; index < 60; ++index) {
      scroll_wheel(distance, start_ms + 10 * index);
    }
  }
  EXPECT_THAT(list_scrolls(), testing::ElementsAre(1, 1, -1));
}

TEST_F(PointerTranslatorTest, SeparateNotchesAndReversalsEachScroll) {
  scroll_wheel(1, 1000);
  scroll_wheel(1, 1250);
  scroll_wheel(-1, 1300);
  EXPECT_THAT(list_scrolls(), testing::ElementsAre(1, 1, -1));
}

TEST_F(PointerTranslatorTest, OverlappingTouchesAreEachOneTap) {
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
  const VideoSubsystem video;
  const Uint32 window_id = SDL_GetWindowID(SDL_CreateWindow("", 0, 0, 800, 400, 0));
  const auto touch = [&](Uint32 type, SDL_FingerID finger_id, float x) {
    send_event({.tfinger = {.type = type, .fingerId = finger_id, .x = x, .y = 0.5F, .windowID = window_id}}, 0);
  };
  touch(SDL_FINGERDOWN, 1, 0.25F);
  send_event({.button = {.type = SDL_MOUSEBUTTONDOWN, .which = SDL_TOUCH_MOUSEID, .button = SDL_BUTTON_LEFT}}, 0);
  touch(SDL_FINGERDOWN, 2, 0.75F);
  touch(SDL_FINGERMOTION, 1, 0);
  touch(SDL_FINGERUP, 1, 0);
  touch(SDL_FINGERUP, 2, 0.75F);

  GestureMapper mapper;
  std::vector<Gesture> gestures;
  for (const InputEvent& event : events) {
    EXPECT_EQ(std::get<PointerInput>(event).device, InputDevice::touch);
    gestures.append_range(mapper.map_pointer(std::get<PointerInput>(event), 1));
  }
  const Point first{200, 200};
  const Point second{600, 200};
  EXPECT_EQ(gestures, (std::vector<Gesture>{Press{first}, Tap{first}, Release{first}, Press{second}, Tap{second},
                                            Release{second}}));
}

}  // namespace
}  // namespace brolly::platform

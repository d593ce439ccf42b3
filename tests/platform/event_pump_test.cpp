#include "platform/event_pump.hpp"

#include <SDL.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <optional>
#include <variant>
#include <vector>

#include "platform/video_subsystem.hpp"
#include "support/headless_driver.hpp"

namespace brolly::platform {
namespace {

/// Plays 2048 with one of SDL's virtual controllers.
class ControllerTest : public testing::Test {
 public:
  ControllerTest() {
    // Excludes the physical controllers of the test machine.
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI, "0");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
    video.emplace();
    ControllerSet::start_subsystem();
    attach_controller();
  }

  void pump_events() {
    for (const InputEvent& event : event_pump.wait_for_events(0us)) {
      driver.send_input(event);
    }
    driver.advance_time(50ms);
  }
  /// Later input comes from the new controller. The ids default to those of an Xbox 360 controller.
  void attach_controller(Uint16 vendor_id = 0x045e, Uint16 product_id = 0x028e) {
    const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                              .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                              .naxes = SDL_CONTROLLER_AXIS_MAX,
                                              .nbuttons = SDL_CONTROLLER_BUTTON_MAX,
                                              .vendor_id = vendor_id,
                                              .product_id = product_id};
    device_index = SDL_JoystickAttachVirtualEx(&description);
    pump_events();
  }
  [[nodiscard]] SDL_Joystick* get_joystick() const {
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device_index));
  }
  void press_button(SDL_GameControllerButton button) {
    for (const Uint8 state : {SDL_PRESSED, SDL_RELEASED}) {
      SDL_JoystickSetVirtualButton(get_joystick(), button, state);
      pump_events();
    }
  }
  void move_stick(const std::vector<Sint16>& x_positions) {
    for (const Sint16 x_position : x_positions) {
      SDL_JoystickSetVirtualAxis(get_joystick(), SDL_CONTROLLER_AXIS_LEFTX, x_position);
      pump_events();
    }
  }
  void send_window_event(SDL_WindowEventID event_id) {
    SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(event_id)}};
    SDL_PushEvent(&event);
    pump_events();
  }

  std::optional<VideoSubsystem> video;
  EventPump event_pump;
  test::HeadlessDriver driver{{"2048", "--board", "0,0,0,0/0,8,0,0/0,0,0,0/0,0,0,0"}};
  int device_index = -1;
};

TEST_F(ControllerTest, ButtonsMoveUndoAndReplaceTheKeyHints) {
  press_button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
  EXPECT_EQ(driver.get_state()["board"][1][3], 8);
  EXPECT_TRUE(driver.has_text("LB"));
  press_button(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
  EXPECT_EQ(driver.get_state()["moves"], 0);
}

TEST_F(ControllerTest, StickJitterAroundTheThresholdIsOneMove) {
  move_stick({0, 5'000, -25'000, -19'000, -26'000, -15'000, -32'000});
  EXPECT_EQ(driver.get_state()["moves"], 1);
  move_stick({0, 30'000});
  EXPECT_EQ(driver.get_state()["moves"], 2);
}

TEST_F(ControllerTest, DisconnectPausesAndReconnectRestoresInput) {
  SDL_JoystickDetachVirtual(device_index);
  pump_events();
  EXPECT_TRUE(driver.has_text("Paused"));
  attach_controller();
  press_button(SDL_CONTROLLER_BUTTON_A);
  press_button(SDL_CONTROLLER_BUTTON_DPAD_UP);
  EXPECT_EQ(driver.get_state()["moves"], 1);
}

TEST_F(ControllerTest, IsNotPolledWhileTheWindowIsUnfocused) {
  send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
  SDL_JoystickSetVirtualButton(get_joystick(), SDL_CONTROLLER_BUTTON_DPAD_LEFT, SDL_PRESSED);
  pump_events();
  EXPECT_EQ(SDL_JoystickGetButton(get_joystick(), SDL_CONTROLLER_BUTTON_DPAD_LEFT), SDL_RELEASED);
  send_window_event(SDL_WINDOWEVENT_FOCUS_GAINED);
  EXPECT_EQ(driver.get_state()["moves"], 0);
  press_button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
  EXPECT_EQ(driver.get_state()["moves"], 1);
}

TEST_F(ControllerTest, StickOfASecondControllerDoesNotRepeatAMove) {
  const int first_index = device_index;
  attach_controller();
  const int second_index = device_index;
  for (Sint16 jitter = 0; jitter < 1000; jitter += 100) {
    device_index = first_index;
    move_stick({static_cast<Sint16>(jitter == 0 ? 0 : -30'000 - jitter)});
    device_index = second_index;
    move_stick({static_cast<Sint16>(jitter * 5)});
  }
  EXPECT_EQ(driver.get_state()["moves"], 1);
}

TEST_F(ControllerTest, ButtonIsHeldUntilEveryControllerReleasesIt) {
  SDL_Joystick* first_joystick = get_joystick();
  attach_controller();
  const auto count_key_releases = [&](SDL_Joystick* joystick, Uint8 state) {
    SDL_JoystickSetVirtualButton(joystick, SDL_CONTROLLER_BUTTON_A, state);
    return std::ranges::count_if(event_pump.wait_for_events(0us),
                                 [](const InputEvent& event) { return std::holds_alternative<KeyUp>(event); });
  };
  count_key_releases(first_joystick, SDL_PRESSED);
  count_key_releases(get_joystick(), SDL_PRESSED);
  EXPECT_EQ(count_key_releases(get_joystick(), SDL_RELEASED), 0);
  EXPECT_EQ(count_key_releases(first_joystick, SDL_RELEASED), 1);
}

TEST_F(ControllerTest, DisconnectOfASpareControllerDoesNotPause) {
  press_button(SDL_CONTROLLER_BUTTON_DPAD_UP);
  attach_controller();
  SDL_JoystickDetachVirtual(device_index);
  pump_events();
  EXPECT_FALSE(driver.has_text("Paused"));
}

TEST_F(ControllerTest, LabelsAreThoseOfTheControllerInUse) {
  attach_controller(0x054c, 0x09cc);
  press_button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
  EXPECT_TRUE(driver.has_text("L1\n") && driver.has_text("□\n")) << "DualShock 4:\n" << driver.get_screen_text();
  attach_controller(0x057e, 0x2009);
  press_button(SDL_CONTROLLER_BUTTON_DPAD_UP);
  EXPECT_TRUE(driver.has_text("L\n") && driver.has_text("X\n")) << "Switch Pro:\n" << driver.get_screen_text();
}

TEST_F(ControllerTest, InputInhibitsTheScreenSaverWhileTheWindowHasTheFocus) {
  EXPECT_TRUE(SDL_IsScreenSaverEnabled());
  press_button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
  EXPECT_FALSE(SDL_IsScreenSaverEnabled());
  send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
  EXPECT_TRUE(SDL_IsScreenSaverEnabled());
}

TEST_F(ControllerTest, IsPolledByTheWaitAndNotEveryMillisecondBySdl) {
  EXPECT_GE(event_pump.get_controllers().get_poll_interval(), 50ms);
  SDL_JoystickSetVirtualButton(get_joystick(), SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
  SDL_PumpEvents();
  EXPECT_EQ(SDL_JoystickGetButton(get_joystick(), SDL_CONTROLLER_BUTTON_A), SDL_RELEASED);
  EXPECT_EQ(event_pump.wait_for_events(20s).size(), 1);
  EXPECT_EQ(event_pump.get_controllers().get_poll_interval(), 10ms);
}

TEST_F(ControllerTest, NavigatesTheMenusToAnotherGame) {
  press_button(SDL_CONTROLLER_BUTTON_START);
  for (int row = 0; row < 3; ++row) {
    press_button(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
  }
  press_button(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
  press_button(SDL_CONTROLLER_BUTTON_A);
  ASSERT_TRUE(driver.has_text("Brolly Arcade")) << driver.get_screen_text();
  press_button(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
  press_button(SDL_CONTROLLER_BUTTON_A);
  EXPECT_EQ(driver.get_state()["board"].size(), 7);
}

TEST(EventPumpTest, DroppedFileIsReturnedOnce) {
  SDL_Init(SDL_INIT_EVENTS);
  SDL_Event drop_event{.drop = {.type = SDL_DROPFILE, .file = SDL_strdup("/saves/brolly.db")}};
  SDL_PushEvent(&drop_event);
  EventPump event_pump;
  EXPECT_TRUE(event_pump.wait_for_events(0us).empty());
  SDL_Quit();
  EXPECT_EQ(event_pump.take_dropped_files(), std::vector<std::filesystem::path>{"/saves/brolly.db"});
  EXPECT_TRUE(event_pump.take_dropped_files().empty());
}

}  // namespace
}  // namespace brolly::platform

#include "ui/focus_manager.hpp"

#include <gmock/gmock.h>

#include <iterator>
#include <vector>

namespace brolly::ui {
namespace {

using enum FocusManager::InputResult;
using testing::ElementsAre;
using testing::IsEmpty;

/// Six widgets in two rows:
///
///     0 1 2
///     3 4 5
class FocusManagerTest : public testing::Test {
 public:
  FocusManagerTest() {
    for (int index = 0; index < 6; ++index) {
      widgets.push_back({.bounds = Rect{0, 0, 320, 110}.get_row(index / 3, 2, 10).get_column(index % 3, 3, 10),
                         .on_activate = [this, index] { activated_indices.push_back(index); }});
    }
  }

  /// Adds `widgets` as a screen's `draw` does, and returns their states.
  std::vector<WidgetState> run_frame() {
    std::vector<WidgetState> states;
    states.reserve(widgets.size());
    focus.begin_frame(is_menu, device);
    for (const Widget& widget : widgets) {
      states.push_back(focus.add_widget(widget));
    }
    focus.end_frame();
    return states;
  }

  FocusManager::InputResult send_gesture(const Gesture& gesture) {
    run_frame();
    return focus.handle_gesture(gesture);
  }

  /// Returns the indices of the widgets whose state has `flag` set in a new frame.
  std::vector<int> find_widgets(bool WidgetState::* flag) {
    const std::vector<WidgetState> states = run_frame();
    std::vector<int> indices;
    for (int index = 0; index < std::ssize(states); ++index) {
      if (states[index].*flag) {
        indices.push_back(index);
      }
    }
    return indices;
  }

  std::vector<int> find_focused_widgets() { return find_widgets(&WidgetState::is_focused); }

  /// Sends each of `gestures`, and returns the focused index after each.
  std::vector<int> trace_focus(const std::vector<Gesture>& gestures) {
    std::vector<int> indices;
    for (const Gesture& gesture : gestures) {
      send_gesture(gesture);
      indices.append_range(find_focused_widgets());
    }
    return indices;
  }

  [[nodiscard]] Point get_centre(int index) const { return widgets[index].bounds.get_centre(); }

  static constexpr Swipe kLeft{Direction::left};
  static constexpr Swipe kRight{Direction::right};
  static constexpr Swipe kUp{Direction::up};
  static constexpr Swipe kDown{Direction::down};
  static constexpr CommandGesture kTab{Command::next};
  static constexpr CommandGesture kShiftTab{Command::previous};
  static constexpr CommandGesture kEnter{Command::confirm};
  static constexpr Point kOutside{500, 500};

  FocusManager focus;
  std::vector<Widget> widgets;
  std::vector<int> activated_indices;
  bool is_menu = true;
  InputDevice device = InputDevice::keyboard;
};

TEST_F(FocusManagerTest, FirstWidgetWithInitialFocusIsFocused) {
  widgets[2].has_initial_focus = widgets[4].has_initial_focus = true;
  EXPECT_THAT(find_focused_widgets(), ElementsAre(2));
  EXPECT_FALSE(focus.has_moved_focus());
  EXPECT_EQ(send_gesture(kEnter), activated);
  EXPECT_THAT(activated_indices, ElementsAre(2));
}

TEST_F(FocusManagerTest, GiveInitialFocusToNextAffectsOneWidget) {
  focus.give_initial_focus_to_next();
  EXPECT_THAT(find_focused_widgets(), ElementsAre(0));
  EXPECT_THAT(find_focused_widgets(), IsEmpty());
}

TEST_F(FocusManagerTest, WithoutInitialFocusADirectionKeyFocusesTheFirstEnabledWidget) {
  widgets[0].is_enabled = false;
  EXPECT_EQ(send_gesture(kEnter), ignored);
  EXPECT_THAT(trace_focus({kUp}), ElementsAre(1));
}

TEST_F(FocusManagerTest, DirectionKeysMoveToTheAdjacentWidget) {
  widgets[0].has_initial_focus = true;
  EXPECT_THAT(trace_focus({kRight, kRight, kDown, kLeft, kUp, kLeft}), ElementsAre(1, 2, 5, 4, 1, 0));
  EXPECT_TRUE(focus.has_moved_focus());
}

TEST_F(FocusManagerTest, DirectionKeysDoNotWrapAround) {
  widgets[2].has_initial_focus = true;
  EXPECT_EQ(send_gesture(kRight), consumed);
  EXPECT_EQ(send_gesture(kUp), consumed);
  EXPECT_THAT(find_focused_widgets(), ElementsAre(2));
  EXPECT_EQ(send_gesture(kDown), focus_moved);
}

TEST_F(FocusManagerTest, HorizontalMovementPrefersTheSameRowToANearerWidget) {
  widgets[0].has_initial_focus = true;
  widgets[1].bounds.y = 80;
  widgets.resize(3);
  EXPECT_THAT(trace_focus({kRight}), ElementsAre(2));
}

TEST_F(FocusManagerTest, OnlyTheDownKeySkipsAWidgetInAHeading) {
  widgets[0].has_initial_focus = true;
  widgets.push_back({.bounds = {0, 52, 100, 6}, .is_in_heading = true});
  EXPECT_THAT(trace_focus({kDown, kUp}), ElementsAre(3, 6));
}

TEST_F(FocusManagerTest, TabCyclesInInsertionOrderInBothDirections) {
  widgets[4].has_initial_focus = true;
  EXPECT_THAT(trace_focus({kTab, kTab, kTab, kShiftTab, kShiftTab}), ElementsAre(5, 0, 1, 0, 5));
}

TEST_F(FocusManagerTest, MovementSkipsDisabledWidgets) {
  widgets[0].has_initial_focus = true;
  widgets[1].is_enabled = widgets[4].is_enabled = false;
  EXPECT_THAT(trace_focus({kRight, kShiftTab, kTab, kLeft}), ElementsAre(2, 0, 2, 0));
}

TEST_F(FocusManagerTest, MovementIsIgnoredWithoutWidgets) {
  widgets.clear();
  EXPECT_EQ(send_gesture(kTab), ignored);
  EXPECT_EQ(send_gesture(kDown), ignored);
}

TEST_F(FocusManagerTest, InitialFocusReturnsAfterAResetOrRemovalOfTheFocusedWidget) {
  widgets[1].has_initial_focus = true;
  ASSERT_THAT(trace_focus({kDown}), ElementsAre(4));
  focus.reset_focus();
  EXPECT_THAT(find_focused_widgets(), ElementsAre(1));

  ASSERT_THAT(trace_focus({kDown}), ElementsAre(4));
  widgets.resize(4);
  run_frame();
  EXPECT_THAT(find_focused_widgets(), ElementsAre(1));
}

TEST_F(FocusManagerTest, DisabledWidgetCannotBeActivated) {
  widgets[0].has_initial_focus = true;
  widgets[0].shortcut = Command::undo;
  widgets[0].is_enabled = false;
  EXPECT_EQ(send_gesture(kEnter), consumed);
  EXPECT_EQ(send_gesture(CommandGesture{Command::undo}), ignored);
  EXPECT_EQ(send_gesture(Press{get_centre(0)}), consumed);
  EXPECT_EQ(send_gesture(Release{get_centre(0)}), consumed);
  EXPECT_THAT(activated_indices, IsEmpty());
}

TEST_F(FocusManagerTest, SpaceActivatesTheFocusedWidgetButAutoRepeatDoesNot) {
  widgets[3].has_initial_focus = true;
  EXPECT_EQ(send_gesture(CommandGesture{Command::primary_action}), activated);
  EXPECT_EQ(send_gesture(CommandGesture{Command::primary_action, true}), ignored);
  EXPECT_THAT(activated_indices, ElementsAre(3));
}

TEST_F(FocusManagerTest, ShortcutTakesPrecedenceOverTheFocusedWidget) {
  widgets[0].has_initial_focus = true;
  widgets[5].shortcut = Command::confirm;
  EXPECT_EQ(send_gesture(kEnter), activated);
  EXPECT_THAT(activated_indices, ElementsAre(5));
  EXPECT_THAT(find_focused_widgets(), ElementsAre(0));
}

TEST_F(FocusManagerTest, ShortcutAutoRepeatActivatesOnlyRepeatableWidgets) {
  widgets[1].shortcut = Command::restart;
  widgets[2].shortcut = Command::undo;
  widgets[2].is_repeatable = true;
  EXPECT_EQ(send_gesture(CommandGesture{Command::restart, true}), consumed);
  EXPECT_EQ(send_gesture(CommandGesture{Command::undo, true}), activated);
  EXPECT_THAT(activated_indices, ElementsAre(2));
}

TEST_F(FocusManagerTest, AdjustableWidgetReceivesHorizontalKeysOnly) {
  std::vector<int> steps;
  widgets[1].has_initial_focus = true;
  widgets[1].on_adjust = [&](int step) { steps.push_back(step); };
  EXPECT_THAT(trace_focus({kLeft, kRight, kDown}), ElementsAre(1, 1, 4));
  EXPECT_THAT(steps, ElementsAre(-1, 1));
}

TEST_F(FocusManagerTest, ClickActivatesOnReleaseAndMovesTheFocus) {
  EXPECT_EQ(send_gesture(Press{get_centre(4)}), consumed);
  EXPECT_THAT(find_widgets(&WidgetState::is_pressed), ElementsAre(4));
  EXPECT_EQ(send_gesture(Tap{get_centre(4)}), consumed);
  EXPECT_THAT(activated_indices, IsEmpty());
  EXPECT_EQ(send_gesture(Release{get_centre(4)}), activated);
  EXPECT_THAT(activated_indices, ElementsAre(4));
  EXPECT_THAT(find_widgets(&WidgetState::is_pressed), IsEmpty());
  EXPECT_THAT(find_focused_widgets(), ElementsAre(4));
}

TEST_F(FocusManagerTest, ClickActivatesTheTopmostOfOverlappingWidgets) {
  widgets[5].bounds = widgets[0].bounds;
  send_gesture(Press{get_centre(0)});
  send_gesture(Release{get_centre(0)});
  EXPECT_THAT(activated_indices, ElementsAre(5));
}

TEST_F(FocusManagerTest, DragFromAWidgetIsCapturedAndActivatesNothingElsewhere) {
  send_gesture(Press{get_centre(0)});
  EXPECT_EQ(send_gesture(Hover{get_centre(1)}), consumed);
  EXPECT_EQ(send_gesture(Swipe{Direction::right, get_centre(0)}), consumed);
  EXPECT_THAT(find_widgets(&WidgetState::is_pressed), IsEmpty());
  EXPECT_EQ(send_gesture(Release{get_centre(1)}), ignored);
  EXPECT_THAT(activated_indices, IsEmpty());
  EXPECT_EQ(send_gesture(Hover{get_centre(1)}), ignored);
}

TEST_F(FocusManagerTest, DragFromOutsideAnyWidgetGoesToTheScreen) {
  EXPECT_EQ(send_gesture(Press{kOutside}), ignored);
  EXPECT_EQ(send_gesture(Hover{get_centre(0)}), ignored);
  EXPECT_EQ(send_gesture(Swipe{Direction::left, kOutside}), ignored);
  EXPECT_EQ(send_gesture(Release{get_centre(0)}), ignored);
  EXPECT_THAT(activated_indices, IsEmpty());
}

TEST_F(FocusManagerTest, DraggableWidgetTracksThePointerFromPressToRelease) {
  std::vector<Point> positions;
  widgets[0].on_drag = [&](Point position) { positions.push_back(position); };
  send_gesture(Press{get_centre(0)});
  send_gesture(Hover{kOutside});
  EXPECT_THAT(find_widgets(&WidgetState::is_pressed), ElementsAre(0));
  send_gesture(Release{get_centre(0)});
  send_gesture(Hover{get_centre(0)});
  EXPECT_THAT(positions, ElementsAre(get_centre(0), kOutside));
  EXPECT_THAT(activated_indices, IsEmpty());
}

TEST_F(FocusManagerTest, CancelEndsAPressWithoutActivating) {
  send_gesture(Press{get_centre(0)});
  EXPECT_EQ(send_gesture(Cancel{}), ignored);
  EXPECT_THAT(find_widgets(&WidgetState::is_pressed), IsEmpty());
  EXPECT_EQ(send_gesture(Tap{get_centre(0)}), ignored);
  EXPECT_EQ(send_gesture(Release{get_centre(0)}), ignored);
  EXPECT_THAT(activated_indices, IsEmpty());
}

TEST_F(FocusManagerTest, HoverIsShownOnlyForAMouseAndFocusOnlyForKeys) {
  widgets[0].has_initial_focus = true;
  send_gesture(Hover{get_centre(1)});
  device = InputDevice::touch;
  EXPECT_THAT(find_widgets(&WidgetState::is_hovered), IsEmpty());
  device = InputDevice::mouse;
  EXPECT_THAT(find_widgets(&WidgetState::is_hovered), ElementsAre(1));
  EXPECT_THAT(find_focused_widgets(), IsEmpty());
  focus.on_pointer_left();
  EXPECT_THAT(find_widgets(&WidgetState::is_hovered), IsEmpty());
  device = InputDevice::controller;
  EXPECT_THAT(find_focused_widgets(), ElementsAre(0));
}

TEST_F(FocusManagerTest, NonMenuScreenReceivesNavigationKeys) {
  is_menu = false;
  widgets[0].has_initial_focus = true;
  for (const Gesture& gesture : std::vector<Gesture>{kRight, kTab, kEnter, Press{}, Release{}}) {
    EXPECT_EQ(send_gesture(gesture), ignored);
  }
  EXPECT_THAT(find_focused_widgets(), IsEmpty());
}

TEST_F(FocusManagerTest, NonMenuScreenKeepsShortcutsAndClicks) {
  is_menu = false;
  widgets[1].shortcut = Command::pause;
  send_gesture(CommandGesture{Command::pause});
  send_gesture(Press{get_centre(2)});
  send_gesture(Release{get_centre(2)});
  EXPECT_THAT(activated_indices, ElementsAre(1, 2));
}

}  // namespace
}  // namespace brolly::ui

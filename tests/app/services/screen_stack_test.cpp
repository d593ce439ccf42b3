#include "app/services/screen_stack.hpp"

#include <gmock/gmock.h>

#include "ui/test_window.hpp"

namespace brolly::app {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

enum class ScreenKind : std::uint8_t { page, overlay, live_overlay };

/// Appends "NAME CALLBACK" to `calls` for each callback.
class RecordingScreen final : public ui::Screen {
 public:
  RecordingScreen(std::vector<std::string>& calls, std::string name, ScreenKind kind)
      : calls_(calls), name_(std::move(name)), kind_(kind) {}
  RecordingScreen(const RecordingScreen&) = delete;
  RecordingScreen& operator=(const RecordingScreen&) = delete;
  ~RecordingScreen() override { record_call("destroy"); }

  void draw(ui::DrawContext& /*context*/) override { record_call("draw"); }
  void handle_gesture(const Gesture& gesture) override {
    record_call(gesture == Gesture{Cancel{}} ? "cancel" : "gesture");
  }
  void update(Duration /*elapsed*/) override { record_call("update"); }
  void on_suspend() override { record_call("suspend"); }
  void on_resume() override { record_call("resume"); }
  void on_interrupt(Interruption /*reason*/) override { record_call("interrupt"); }
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const override { return redraw_delay; }
  [[nodiscard]] bool is_overlay() const override { return kind_ != ScreenKind::page; }
  [[nodiscard]] bool should_update_below() const override { return kind_ == ScreenKind::live_overlay; }

  ui::RedrawDelay redraw_delay = ui::kNoRedraw;

 private:
  void record_call(const std::string& callback) { calls_.push_back(name_ + " " + callback); }

  std::vector<std::string>& calls_;
  std::string name_;
  ScreenKind kind_;
};

class ScreenStackTest : public testing::Test {
 public:
  ScreenStackTest() { open_screen("root"); }

  RecordingScreen& push_screen(const std::string& name, ScreenKind kind = ScreenKind::page) {
    auto screen = std::make_unique<RecordingScreen>(calls, name, kind);
    RecordingScreen& reference = *screen;
    stack->push_screen(std::move(screen));
    return reference;
  }

  /// Pushes a screen, finishes its fade and clears `calls`.
  RecordingScreen& open_screen(const std::string& name, ScreenKind kind = ScreenKind::page) {
    RecordingScreen& screen = push_screen(name, kind);
    stack->apply_pending_changes();
    stack->skip_fades();
    calls.clear();
    return screen;
  }

  std::vector<std::string> calls;
  std::optional<ScreenStack> stack{std::in_place};
};

TEST_F(ScreenStackTest, ChangesWaitUntilApplied) {
  const RecordingScreen& page = push_screen("page");
  EXPECT_TRUE(stack->has_pending_changes());
  EXPECT_NE(&stack->get_top_screen(), &page);
  EXPECT_THAT(calls, IsEmpty());
  EXPECT_TRUE(stack->apply_pending_changes());
  EXPECT_EQ(&stack->get_top_screen(), &page);
  EXPECT_THAT(calls, ElementsAre("root cancel", "root suspend"));
  EXPECT_FALSE(stack->apply_pending_changes());
}

TEST_F(ScreenStackTest, PopInterruptsAndDestroysTheTopThenResumesTheNext) {
  open_screen("page");
  stack->pop_screen();
  EXPECT_TRUE(stack->apply_pending_changes());
  EXPECT_THAT(calls, ElementsAre("page interrupt", "page destroy", "root resume"));
}

TEST_F(ScreenStackTest, RootIsNeverPopped) {
  stack->pop_screen();
  stack->pop_to_root();
  EXPECT_FALSE(stack->apply_pending_changes());
  EXPECT_THAT(calls, IsEmpty());
}

TEST_F(ScreenStackTest, ScreenExposedOnlyBetweenTwoChangesIsNotResumed) {
  open_screen("first");
  open_screen("second");
  stack->pop_to_root();
  stack->enqueue_action([&] {
    calls.emplace_back("action");
    push_screen("third");
  });
  stack->apply_pending_changes();
  EXPECT_THAT(calls, ElementsAre("second interrupt", "second destroy", "first interrupt", "first destroy", "action"));
}

TEST_F(ScreenStackTest, OnlyALiveOverlayLetsTheScreenBelowUpdate) {
  open_screen("game").redraw_delay = 5ms;
  open_screen("result", ScreenKind::live_overlay);
  stack->update(1ms);
  EXPECT_THAT(calls, ElementsAre("game update", "result update"));
  EXPECT_EQ(stack->get_redraw_delay(), 5ms);
  open_screen("dialog", ScreenKind::overlay);
  stack->update(1ms);
  EXPECT_THAT(calls, ElementsAre("dialog update"));
  EXPECT_EQ(stack->get_redraw_delay(), ui::kNoRedraw);
}

TEST_F(ScreenStackTest, DrawsTheTopPageAndTheTopOverlay) {
  open_screen("game");
  open_screen("pause", ScreenKind::overlay);
  open_screen("dialog", ScreenKind::overlay);
  ui::TestWindow window;
  stack->draw(window.begin_frame());
  EXPECT_THAT(calls, ElementsAre("game draw", "dialog draw"));
}

TEST_F(ScreenStackTest, RequestsFramesUntilTheFadeEnds) {
  push_screen("page");
  stack->apply_pending_changes();
  EXPECT_EQ(stack->get_redraw_delay(), ui::kNextFrame);
  stack->update(1s);
  EXPECT_EQ(stack->get_redraw_delay(), ui::kNoRedraw);
}

TEST_F(ScreenStackTest, InterruptsEveryScreenAndDestroysFromTheTop) {
  open_screen("page");
  stack->interrupt_screens(ui::Screen::Interruption::focus_lost);
  stack.reset();
  EXPECT_THAT(calls, ElementsAre("root interrupt", "page interrupt", "page destroy", "root destroy"));
}

}  // namespace
}  // namespace brolly::app

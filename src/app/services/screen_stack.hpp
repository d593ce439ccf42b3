#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "core/tween.hpp"
#include "ui/screen.hpp"

namespace brolly::app {

/// The state stack. A screen may request its own removal, so changes are queued until apply_pending_changes.
class ScreenStack {
 public:
  using Action = std::move_only_function<void()>;

  ScreenStack() = default;
  ScreenStack(const ScreenStack&) = delete;
  ScreenStack& operator=(const ScreenStack&) = delete;
  ~ScreenStack();

  void push_screen(std::unique_ptr<ui::Screen> screen);
  /// Never removes the root screen.
  void pop_screen();
  void pop_to_root();
  /// Runs `action` after the changes queued so far.
  void enqueue_action(Action action);

  /// Returns whether the top screen changed.
  bool apply_pending_changes();
  [[nodiscard]] bool has_pending_changes() const { return !pending_changes_.empty(); }

  void skip_fades();

  [[nodiscard]] ui::Screen& get_top_screen() { return *entries_.back().screen; }
  [[nodiscard]] ui::FocusManager& get_top_focus_manager() { return entries_.back().focus; }

  /// Returns the lowest screen of type ScreenType, or null.
  template <typename ScreenType>
  [[nodiscard]] ScreenType* find_screen() const {
    for (const Entry& entry : entries_) {
      if (auto* screen = dynamic_cast<ScreenType*>(entry.screen.get())) {
        return screen;
      }
    }
    return nullptr;
  }

  void interrupt_screens(ui::Screen::Interruption reason);
  void update(Duration elapsed);
  [[nodiscard]] ui::RedrawDelay get_redraw_delay() const;
  /// Each screen gets a copy of `context` with its own FocusManager.
  void draw(const ui::DrawContext& context);

 private:
  struct Entry {
    std::unique_ptr<ui::Screen> screen;
    ui::FocusManager focus;
    bool is_suspended = false;
  };

  void remove_top_screen();
  void suspend_top_screen();
  [[nodiscard]] std::size_t get_lowest_updated_index() const;
  [[nodiscard]] std::size_t get_lowest_visible_index() const;
  void draw_entry(std::size_t index, const ui::DrawContext& context);

  std::deque<Entry> entries_;
  std::deque<Action> pending_changes_;
  bool has_top_changed_ = false;
  Tween page_fade_;
  Tween overlay_fade_;
  TweenedValue dimming_;
};

}  // namespace brolly::app

#include "app/services/screen_stack.hpp"

#include <utility>

namespace brolly::app {
namespace {

constexpr Duration kFadeDuration = 160ms;

}  // namespace

ScreenStack::~ScreenStack() {
  // Top first, because a screen may refer to those below it.
  while (!entries_.empty()) {
    entries_.pop_back();
  }
}

void ScreenStack::push_screen(std::unique_ptr<ui::Screen> screen) {
  enqueue_action([this, pushed = std::move(screen)]() mutable {
    suspend_top_screen();
    (pushed->is_overlay() ? overlay_fade_ : page_fade_) = ui::start_tween(kFadeDuration);
    entries_.push_back({std::move(pushed)});
    has_top_changed_ = true;
  });
}

void ScreenStack::pop_screen() {
  enqueue_action([this] { remove_top_screen(); });
}

void ScreenStack::pop_to_root() {
  enqueue_action([this] {
    while (entries_.size() > 1) {
      remove_top_screen();
    }
  });
}

void ScreenStack::enqueue_action(Action action) { pending_changes_.push_back(std::move(action)); }

void ScreenStack::suspend_top_screen() {
  if (!entries_.empty() && !std::exchange(entries_.back().is_suspended, true)) {
    get_top_focus_manager().handle_gesture(Cancel{});
    get_top_screen().handle_gesture(Cancel{});
    get_top_screen().on_suspend();
  }
}

void ScreenStack::remove_top_screen() {
  if (entries_.size() > 1) {
    get_top_screen().on_interrupt(ui::Screen::Interruption::quitting);
    if (!get_top_screen().is_overlay()) {
      page_fade_ = ui::start_tween(kFadeDuration);
    }
    entries_.pop_back();
    has_top_changed_ = true;
  }
}

bool ScreenStack::apply_pending_changes() {
  while (!pending_changes_.empty()) {
    Action action = std::move(pending_changes_.front());
    pending_changes_.pop_front();
    action();
    if (pending_changes_.empty() && std::exchange(entries_.back().is_suspended, false)) {
      get_top_screen().on_resume();
    }
  }
  dimming_.set_target(get_top_screen().should_dim_below() ? 1 : 0, page_fade_.is_running() ? 0us : kFadeDuration);
  return std::exchange(has_top_changed_, false);
}

void ScreenStack::skip_fades() {
  page_fade_ = overlay_fade_ = {};
  dimming_.advance(kFadeDuration);
}

void ScreenStack::interrupt_screens(ui::Screen::Interruption reason) {
  for (const Entry& entry : entries_) {
    entry.screen->on_interrupt(reason);
  }
}

std::size_t ScreenStack::get_lowest_updated_index() const {
  return entries_.size() - (entries_.back().screen->should_update_below() ? 2 : 1);
}

std::size_t ScreenStack::get_lowest_visible_index() const {
  std::size_t index = entries_.size() - 1;
  while (entries_[index].screen->is_overlay()) {
    --index;
  }
  return index;
}

void ScreenStack::update(Duration elapsed) {
  page_fade_.advance(elapsed);
  overlay_fade_.advance(elapsed);
  dimming_.advance(elapsed);
  for (std::size_t index = get_lowest_updated_index(); index < entries_.size(); ++index) {
    entries_[index].screen->update(elapsed);
  }
}

ui::RedrawDelay ScreenStack::get_redraw_delay() const {
  ui::RedrawDelay delay = ui::redraw_if(page_fade_.is_running() || overlay_fade_.is_running() || dimming_.is_running());
  for (std::size_t index = get_lowest_updated_index(); index < entries_.size(); ++index) {
    delay = std::min(delay, entries_[index].screen->get_redraw_delay());
  }
  return delay;
}

void ScreenStack::draw_entry(std::size_t index, const ui::DrawContext& context) {
  Entry& entry = entries_[index];
  ui::DrawContext screen_context{context.canvas,   context.theme,  context.preferences,      entry.focus,
                                 context.bindings, context.device, context.controller_family};
  entry.focus.begin_frame(entry.screen->is_menu() && !entry.is_suspended, context.device);
  entry.screen->draw(screen_context);
  entry.focus.end_frame();
}

void ScreenStack::draw(const ui::DrawContext& context) {
  render::Canvas& canvas = context.canvas;
  canvas.fill_rect(canvas.get_bounds(), context.theme.background);
  draw_entry(get_lowest_visible_index(), context);

  const Colour dimming_colour = context.theme.is_dark ? rgb(0x07050f) : rgb(0x1e1445);
  canvas.fill_rect(canvas.get_bounds(), dimming_colour.scale_alpha(0.6F * static_cast<float>(dimming_.get_value())));
  // If overlays are stacked, only the top one is drawn.
  if (get_top_screen().is_overlay()) {
    canvas.clear_drawn_texts();
    const float opacity = ease::out(overlay_fade_.get_progress());
    const auto opacity_scope = canvas.push_opacity(opacity);
    const auto offset_scope =
        canvas.push_offset({0, context.preferences.has_reduced_motion ? 0 : canvas.snap_to_pixel(18 * (1 - opacity))});
    draw_entry(entries_.size() - 1, context);
  }
  canvas.fill_rect(canvas.get_bounds(),
                   context.theme.background.scale_alpha(0.85F * (1 - ease::out(page_fade_.get_progress()))));
}

}  // namespace brolly::app

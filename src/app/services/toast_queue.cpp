#include "app/services/toast_queue.hpp"

#include <algorithm>

#include "core/tween.hpp"
#include "ui/widgets.hpp"

namespace brolly::app {
namespace {

constexpr Duration kSlideDuration = 180ms;
constexpr Duration kLifetime = 3s;
constexpr std::size_t kMaxQueueLength = 4;
constexpr float kToastLineHeight = 44;
constexpr float kPictureToastHeight = 72;

ui::TextStyle make_toast_style(float line_height) {
  return {.size = line_height < 40 ? 15.0F : 18.0F, .colour = kWhite};
}

/// Returns the size of a toast that is `line_height` high unless `message` wraps at `max_width`.
Size measure_toast(ui::Canvas& canvas, float max_width, float line_height, const LocalisedText& message,
                   bool has_icon) {
  const ui::TextStyle style = make_toast_style(line_height);
  const float line_width = canvas.measure_text_width(message, style) + (has_icon ? 34.0F : 0.0F) + 44;
  return {std::min(line_width, max_width),
          line_height + (line_width > max_width ? 1.3F * style.size * canvas.get_text_scale() : 0)};
}

void draw_toast(ui::DrawContext& context, Rect pill_rect, float line_height, const LocalisedText& message,
                const std::string& icon, Colour colour) {
  const float radius = line_height / 2;
  context.canvas.fill_rounded_rect(pill_rect.inset(-2), radius + 2, kWhite.scale_alpha(0.35F));
  context.canvas.fill_rounded_rect(pill_rect, radius, colour);
  Rect content = pill_rect.inset(21, 0);
  if (!icon.empty()) {
    ui::draw_icon(context, icon, content.cut_left(24, 10), ui::kGold);
  }
  context.canvas.draw_text(message, content, make_toast_style(line_height));
}

/// Returns `area`, unless the dialog on `canvas` reaches down to a toast of `toast_size` and leaves room above it or on
/// its left. It then returns that part.
Rect find_area_beside_dialog(const ui::Canvas& canvas, Rect area, Size toast_size) {
  constexpr float kMinFreeWidth = 150;
  constexpr float kMinFreeHeight = 240;
  // The distances from the dialog's outermost texts to its edges.
  constexpr Size kTextMargin{76, 24};
  float free_width = area.width;
  float free_height = area.height;
  float bottom = 0;
  for (const render::DrawnText& text : canvas.get_drawn_texts()) {
    free_width = std::min(free_width, text.bounds.x - kTextMargin.width - area.x);
    free_height = std::min(free_height, text.bounds.y - 2 * kTextMargin.height - area.y);
    bottom = std::max(bottom, text.bounds.get_bottom() + kTextMargin.height);
  }
  if (bottom <= area.get_bottom() - toast_size.height) {
    return area;
  }
  if (free_height >= kMinFreeHeight) {
    return area.cut_top(free_height);
  }
  return free_width >= kMinFreeWidth ? area.cut_left(std::max(free_width, toast_size.width)) : area;
}

/// Returns the strip of `area` for a toast of `height`.
Rect cut_toast_row(Rect area, float height, ToastBackdrop backdrop) {
  // This keeps a page's last row of buttons visible.
  constexpr float kFooterHeight = 72;
  // This keeps a game's status tabs visible.
  constexpr float kHeaderHeight = 22;
  area.cut_top(kHeaderHeight);
  area.cut_bottom(backdrop == ToastBackdrop::page ? kFooterHeight : 0);
  return backdrop == ToastBackdrop::game ? area.cut_top(height) : area.cut_bottom(height);
}

Size measure_picture_toast(ui::Canvas& canvas, float max_width, const LocalisedText& message) {
  const float text_width = canvas.measure_text_width(message, make_toast_style(kPictureToastHeight));
  return {std::min(text_width + kPictureToastHeight + 38, max_width), kPictureToastHeight};
}

void draw_picture_toast(ui::Canvas& canvas, Rect content, const LocalisedText& message,
                        const std::string& picture_name) {
  const float picture_size = content.height;
  Rect pill_rect = content.inset(0, 9);
  pill_rect.cut_left(picture_size / 4);
  canvas.fill_rounded_rect(pill_rect.inset(-2), pill_rect.height, ui::kGold);
  canvas.fill_rounded_rect(pill_rect, pill_rect.height, ui::kNavy);
  canvas.draw_svg(picture_name, content.cut_left(picture_size, 12));
  content.cut_right(24);
  canvas.draw_text(message, content.inset(0, 10), make_toast_style(kPictureToastHeight));
}

}  // namespace

void ToastQueue::show_toast(LocalisedText message, std::string icon) {
  enqueue_toast({std::move(message), std::move(icon)});
}

void ToastQueue::show_picture_toast(LocalisedText message, std::string picture_name) {
  enqueue_toast({.message = std::move(message), .picture_name = std::move(picture_name)});
}

void ToastQueue::enqueue_toast(Toast toast) {
  if (queue_.empty()) {
    age_ = ui::kInitialTweenOffset;
  }
  if (queue_.size() < kMaxQueueLength && !std::ranges::contains(queue_, toast.message, &Toast::message)) {
    queue_.push_back(std::move(toast));
  }
}

void ToastQueue::update(Duration elapsed) {
  age_ += elapsed;
  if (!queue_.empty() && age_ >= kLifetime) {
    queue_.pop_front();
    age_ = 0us;
  }
}

ui::RedrawDelay ToastQueue::get_redraw_delay() const {
  if (queue_.empty()) {
    return ui::kNoRedraw;
  }
  return age_ < kSlideDuration ? ui::kNextFrame : std::max(ui::kNextFrame, kLifetime - kSlideDuration - age_);
}

void ToastQueue::draw(ui::DrawContext& context, bool is_saving, ToastBackdrop backdrop) const {
  ui::Canvas& canvas = context.canvas;
  Rect window_area = canvas.get_bounds().inset(12, 4);
  const Rect warning_row = window_area.cut_top(is_saving ? 0 : 26);
  if (!queue_.empty()) {
    const float opacity = ease::out(compute_progress(age_, 0us, kSlideDuration)) -
                          compute_progress(age_, kLifetime - kSlideDuration, kSlideDuration);
    const auto opacity_scope = canvas.push_opacity(opacity);
    const Toast& toast = queue_.front();
    const float margin = context.preferences.has_reduced_motion || !is_saving ? 8 : 8 - 20 * (1 - opacity);
    const Size size = toast.picture_name.empty() ? measure_toast(canvas, window_area.width, kToastLineHeight,
                                                                 toast.message, !toast.icon.empty())
                                                 : measure_picture_toast(canvas, window_area.width, toast.message);
    const Rect area =
        backdrop == ToastBackdrop::dialog ? find_area_beside_dialog(canvas, window_area, size) : window_area;
    const Rect rect = cut_toast_row(area.inset(0, margin), size.height, backdrop).clamp_size(size.width, size.height);
    if (toast.picture_name.empty()) {
      draw_toast(context, rect, kToastLineHeight, toast.message, toast.icon,
                 context.theme.is_dark ? context.theme.inset_surface : ui::kNavy);
    } else {
      draw_picture_toast(canvas, rect, toast.message, toast.picture_name);
    }
  }
  if (!is_saving) {
    const LocalisedText warning = tr("Progress is not being saved");
    const auto [width, height] = measure_toast(canvas, warning_row.width, warning_row.height, warning, false);
    draw_toast(context, warning_row.clamp_size(width, height), warning_row.height, warning, {},
               ui::kLightTheme.warning);
  }
}

}  // namespace brolly::app

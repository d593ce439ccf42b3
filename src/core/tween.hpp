#pragma once

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/time.hpp"

namespace brolly {

/// Easing functions of `t` in [0, 1].
namespace ease {
constexpr float in(float t) { return t * t; }
constexpr float out(float t) { return 1 - (1 - t) * (1 - t) * (1 - t); }
constexpr float in_out(float t) { return t * t * (3 - 2 * t); }
/// Overshoots by 10%, then returns to 1.
constexpr float out_back(float t) { return 1 + (t - 1) * (t - 1) * (2.7F * (t - 1) + 1.7F); }
/// Rises to 1 and returns to 0.
inline float pulse(float t) { return std::sin(t * std::numbers::pi_v<float>); }
}  // namespace ease

/// Returns (now - start) / duration, clamped to [0, 1].
[[nodiscard]] constexpr float compute_progress(Duration now, Duration start, Duration duration) {
  return now >= start + duration ? 1 : std::max(0.0F, to_seconds(now - start) / to_seconds(std::max(duration, 1us)));
}

/// Progresses from 0 to 1 once. A default-constructed Tween is finished.
class Tween {
 public:
  Tween() = default;
  explicit Tween(Duration duration) : duration_(duration) {}

  void advance(Duration elapsed) { elapsed_ = std::min(duration_, elapsed_ + elapsed); }
  [[nodiscard]] bool is_running() const { return elapsed_ < duration_; }
  [[nodiscard]] float get_progress() const { return compute_progress(elapsed_, 0us, duration_); }
  [[nodiscard]] Duration get_elapsed() const { return elapsed_; }
  [[nodiscard]] Duration get_remaining() const { return duration_ - elapsed_; }

 private:
  Duration duration_{};
  Duration elapsed_{};
};

/// A number that eases toward its latest target, such as a displayed score.
class TweenedValue {
 public:
  explicit TweenedValue(double value = 0) : from_(value), to_(value) {}

  void set_target(double target, Duration duration) {
    if (target != to_) {
      from_ = get_value();
      to_ = target;
      tween_ = Tween{duration};
    }
  }
  void advance(Duration elapsed) { tween_.advance(elapsed); }
  [[nodiscard]] bool is_running() const { return tween_.is_running(); }
  [[nodiscard]] double get_value() const { return std::lerp(from_, to_, ease::out(tween_.get_progress())); }

 private:
  double from_;
  double to_;
  Tween tween_;
};

}  // namespace brolly

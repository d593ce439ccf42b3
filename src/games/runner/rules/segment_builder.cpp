#include "games/runner/rules/segment_builder.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "games/runner/rules/coin_paths.hpp"

namespace brolly::runner {
namespace {

/// Reached about 205 s after kCruiseSpeed.
constexpr Length kMaxDifficultyDistance = metres(2800);
constexpr int kZenMaxDifficulty = 15;
constexpr Length kSinkPerTick = cm_per_second(90);
constexpr int kVentCycleMilliseconds = 1600;
constexpr Length kVentWidth = cm(90);
constexpr Length kScaldHeight = cm(130);
constexpr int kBonusCoinSpacingMilliseconds = 150;

class SegmentBuilder {
 public:
  SegmentBuilder(Course& course, const SegmentChoices& choices)
      : course_(course),
        choices_(choices),
        x_(course.roofs.empty() ? 0 : course.get_end_x()),
        height_(course.roofs.empty() ? 0 : course.roofs.back().get_top(x_)),
        difficulty_(get_difficulty(x_, course.pace)) {}

  void add_element(const SegmentElement& element) {
    const Length start_x = x_;
    build_element(element);
    if (x_ > start_x) {
      anchor_x_ = (start_x + x_) / 2;
    }
    // A coin path spans all obstacles and gaps since the last roof element.
    if (element.trajectory != TrajectoryKind::none && choices_.has_coin_paths) {
      coin_paths_.push_back({element.trajectory, is_roof(element) ? start_x : last_roof_end_x_, x_});
    }
    if (is_roof(element)) {
      last_roof_end_x_ = x_;
    }
  }

  void finish_segment() {
    course_.roofs.back().is_segment_end = true;
    for (const CoinPath& path : coin_paths_) {
      place_coins(course_, path);
    }
  }

 private:
  static bool is_roof(const SegmentElement& element) { return element.kind < ElementKind::gap; }

  void build_element(const SegmentElement& element) {
    using enum ElementKind;
    const Length length = get_travel_distance(element.milliseconds);
    const Length anchored_y = anchor_y_ + cm(element.centimetres);
    switch (element.kind) {
      case roof: extend_roof(get_roof_length(element)); break;
      case crumbling: add_crumbling_roof(get_roof_length(element)); break;
      case pitched: add_pitched_roof(element); break;
      case carriage: add_carriage(element); break;
      case gap: add_gap(element); break;
      case chimney: add_ground_obstacle(ObstacleKind::chimney, cm(90), cm(115)); break;
      case vane: add_ground_obstacle(ObstacleKind::vane, cm(16), cm(175)); break;
      case washing: add_ground_obstacle(ObstacleKind::washing, length, cm(112)); break;
      case skylight: add_ground_obstacle(ObstacleKind::skylight, length, cm(30)); break;
      case blowing_vent:
      case idle_vent: add_vent(kVentWidth, height_, element.kind == blowing_vent); break;
      case stack_vent: add_vent(length, height_ + cm(element.centimetres), true); break;
      case awning: add_bounce_platform(PlatformKind::awning, length, element); break;
      case balloon: add_bounce_platform(PlatformKind::balloon, length, element); break;
      case walkway: add_walkway(length, height_ + cm(element.centimetres)); break;
      case cable: add_hang_path(HangKind::cable, length, element); break;
      case lifting_balloon: add_hang_path(HangKind::balloon, length, element); break;
      case crows: add_air_obstacle(ObstacleKind::crows, cm(170), anchored_y, cm(75)); break;
      case airship: add_air_obstacle(ObstacleKind::airship, cm(380), anchored_y, cm(230)); break;
      case crate: add_air_obstacle(ObstacleKind::crate, cm(200), anchored_y, cm(200)); break;
      case signal: add_air_obstacle(ObstacleKind::signal, cm(70), anchored_y, cm(110)); break;
      case updraught: add_air_obstacle(ObstacleKind::updraught, length, anchored_y - cm(260), cm(560)); break;
      case pigeons: add_air_obstacle(ObstacleKind::pigeons, cm(160), anchored_y, cm(40)); break;
      case ruby: add_ruby(anchored_y); break;
      case power_up: add_pickup(anchored_y); break;
    }
  }

  [[nodiscard]] Length get_travel_distance(int milliseconds) const {
    return get_speed(x_, course_.pace) * ms_to_ticks(milliseconds);
  }
  /// `per_mille` is the change in length for each point of difficulty.
  [[nodiscard]] Length get_scaled_length(const SegmentElement& element, int per_mille) const {
    const int difficulty = x_ < unscaled_end_x_ ? 0 : difficulty_;
    return get_travel_distance(element.milliseconds * (1000 + per_mille * difficulty) / 1000);
  }
  [[nodiscard]] Length get_roof_length(const SegmentElement& element) const { return get_scaled_length(element, -3); }

  Roof& extend_roof(Length length) {
    if (!is_on_roof_) {
      course_.roofs.push_back({.left = x_,
                               .top = height_,
                               .colour_index = choices_.pick_colour(),
                               .district = choices_.district,
                               .gap_cause = gap_cause_});
      is_on_roof_ = true;
    }
    gap_cause_ = x_ + length < hang_end_x_ ? gap_cause_ : DeathCause::gap;
    x_ += length;
    course_.roofs.back().right = x_;
    anchor_y_ = height_;
    return course_.roofs.back();
  }

  /// Adds a roof that the next element does not extend. The gaps on both sides of it get `cause`.
  Roof& add_separate_roof(Length length, DeathCause cause) {
    is_on_roof_ = false;
    gap_cause_ = gap_cause_ == DeathCause::gap ? cause : gap_cause_;
    Roof& roof = extend_roof(length);
    is_on_roof_ = false;
    gap_cause_ = cause;
    return roof;
  }

  void add_crumbling_roof(Length length) {
    const Length sink_depth = kSinkPerTick * length / get_speed(x_, course_.pace);
    add_separate_roof(length, DeathCause::gap).sink_depth = sink_depth;
    height_ -= sink_depth;
    anchor_y_ -= sink_depth / 2;
  }

  void add_pitched_roof(const SegmentElement& element) {
    const Length length = get_roof_length(element);
    Roof& roof = add_separate_roof(length, DeathCause::slope);
    roof.ridge_rise = cm(element.centimetres);
    roof.end_rise = cm(element.end_centimetres);
    if (roof.ridge_rise > 0) {
      roof.ridge_offset = roof.end_rise == 0 ? length / 2 : length;
    }
    height_ += roof.end_rise;
  }

  void add_carriage(const SegmentElement& element) {
    add_separate_roof(get_roof_length(element), DeathCause::carriage).speed_percent = element.speed_percent;
  }

  void add_gap(const SegmentElement& element) {
    x_ += get_scaled_length(element, 2);
    anchor_y_ = height_;
    height_ += cm(element.centimetres);
    is_on_roof_ = false;
  }

  /// Advances by `length` on the current roof, or else in the current gap, which then gets `cause`.
  void continue_roof_or_gap(Length length, DeathCause cause) {
    if (is_on_roof_) {
      extend_roof(length);
    } else {
      x_ += length;
      gap_cause_ = cause;
    }
  }

  void add_ground_obstacle(ObstacleKind kind, Length width, Length height) {
    course_.obstacles.push_back({kind, x_, x_ + width, height_, height_ + height});
    extend_roof(width);
  }

  void add_air_obstacle(ObstacleKind kind, Length width, Length bottom, Length height) {
    course_.obstacles.push_back({kind, anchor_x_ - width / 2, anchor_x_ + width / 2, bottom, bottom + height});
  }

  /// The player passes the vent in the middle of its blowing phase, or of its idle phase.
  void add_vent(Length width, Length bottom, bool is_blowing) {
    const Length cycle_length = get_travel_distance(kVentCycleMilliseconds);
    const int arrival_percent = is_blowing ? kVentBlowingPercent / 2 : (kVentBlowingPercent + 100) / 2;
    course_.obstacles.push_back({ObstacleKind::vent, x_, x_ + width, bottom, bottom + kScaldHeight,
                                 x_ + width / 2 - cycle_length * arrival_percent / 100, cycle_length});
    continue_roof_or_gap(width, DeathCause::steam);
  }

  void add_bounce_platform(PlatformKind kind, Length length, const SegmentElement& element) {
    const Length top = height_ + cm(element.centimetres);
    course_.platforms.push_back({kind, x_, x_ + length, top});
    continue_roof_or_gap(length, kind == PlatformKind::awning ? DeathCause::awning : DeathCause::balloon);
    anchor_y_ = top;
  }

  void add_walkway(Length length, Length top) {
    course_.platforms.push_back({PlatformKind::walkway, x_, x_ + length, top});
    const Length spacing = get_travel_distance(kBonusCoinSpacingMilliseconds);
    for (Length offset = spacing; offset < length; offset += spacing) {
      course_.coins.push_back({.x = x_ + offset, .y = top + kPlayerHeight / 2, .is_bonus = true});
    }
    start_overlay(length, top);
  }

  void add_hang_path(HangKind kind, Length length, const SegmentElement& element) {
    const Length left_y = height_ + cm(element.centimetres);
    const Length right_y = height_ + cm(element.end_centimetres);
    course_.hang_paths.push_back({kind, x_, x_ + length, left_y + kHangHeight, right_y + kHangHeight});
    gap_cause_ = kind == HangKind::cable ? DeathCause::cable : DeathCause::balloon;
    hang_end_x_ = x_ + length;
    start_overlay(length, (left_y + right_y) / 2);
  }

  void start_overlay(Length length, Length middle_y) {
    unscaled_end_x_ = std::max(unscaled_end_x_, x_ + length);
    anchor_x_ = x_ + length / 2;
    anchor_y_ = middle_y;
  }

  void remove_coins_at_anchor(Length y) {
    std::erase_if(course_.coins, [&](const Coin& coin) {
      return coin.is_bonus && std::abs(coin.x - anchor_x_) < cm(90) && std::abs(coin.y - y) < cm(90);
    });
  }

  void add_ruby(Length y) {
    remove_coins_at_anchor(y);
    course_.coins.push_back({.x = anchor_x_, .y = y, .is_ruby = true});
  }

  void add_pickup(Length y) {
    if (choices_.power_up) {
      remove_coins_at_anchor(y);
      course_.pickups.push_back({*choices_.power_up, anchor_x_, y});
    }
  }

  Course& course_;
  const SegmentChoices& choices_;
  Length x_;
  Length height_;
  int difficulty_;
  bool is_on_roof_ = false;
  /// The Roof::gap_cause of the next roof.
  DeathCause gap_cause_ = DeathCause::gap;
  Length last_roof_end_x_ = x_;
  Length unscaled_end_x_ = x_;
  Length hang_end_x_ = x_;
  /// The position to which centred elements are relative.
  Length anchor_x_ = x_;
  Length anchor_y_ = height_;
  std::vector<CoinPath> coin_paths_;
};

}  // namespace

int get_difficulty(Length x, Pace pace) {
  const auto difficulty =
      static_cast<int>(std::clamp<Length>((x + pace.head_start) * 100 / kMaxDifficultyDistance, 0, 100));
  return pace.is_gentle ? std::min(difficulty, kZenMaxDifficulty) : difficulty;
}

void build_segment(Course& course, std::span<const SegmentElement> elements, const SegmentChoices& choices) {
  SegmentBuilder builder{course, choices};
  for (const SegmentElement& element : elements) {
    builder.add_element(element);
  }
  builder.finish_segment();
}

}  // namespace brolly::runner

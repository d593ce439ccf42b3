#include "games/runner/renderer/environment.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "core/tween.hpp"

namespace brolly::runner {
namespace {

constexpr double kDaySeconds = 170;
constexpr double kWeatherPeriodSeconds = 22;
constexpr double kWeatherTransitionSeconds = 5;
constexpr float kTwilightDarkness = 0.4F;

struct DarknessKeyframe {
  float time_of_day;
  float darkness;
};
constexpr std::array<DarknessKeyframe, 7> kDarknessKeyframes{
    {{0, 0}, {0.2F, 0}, {kDusk, kTwilightDarkness}, {0.52F, 1}, {0.74F, 1}, {kDawn, kTwilightDarkness}, {1, 0}}};
constexpr std::array kPaletteMembers{&SkyPalette::zenith, &SkyPalette::sky, &SkyPalette::horizon, &SkyPalette::skyline,
                                     &SkyPalette::cloud};

float compute_darkness(float time_of_day) {
  const auto* const next = std::ranges::upper_bound(kDarknessKeyframes.begin() + 1, kDarknessKeyframes.end() - 1,
                                                    time_of_day, {}, &DarknessKeyframe::time_of_day);
  const DarknessKeyframe& previous = *(next - 1);
  return std::lerp(previous.darkness, next->darkness,
                   (time_of_day - previous.time_of_day) / (next->time_of_day - previous.time_of_day));
}

SkyPalette mix_palettes(SkyPalette from, const SkyPalette& to, float fraction) {
  for (const auto member : kPaletteMembers) {
    from.*member = mix(from.*member, to.*member, fraction);
  }
  return from;
}

SkyPalette get_clear_palette(District district, float darkness) {
  const DistrictTheme& theme = get_district_theme(district);
  return darkness < kTwilightDarkness
             ? mix_palettes(theme.day, theme.twilight, darkness / kTwilightDarkness)
             : mix_palettes(theme.twilight, theme.night, (darkness - kTwilightDarkness) / (1 - kTwilightDarkness));
}

/// Periods with an even `period_index` are clear, including the first.
Conditions get_period_weather(std::int64_t period_index, int salt) {
  const float noise = period_index % 2 == 1 ? hash_to_unit_float(period_index, salt) : 1;
  return {.rain = noise < 0.45F ? 1.0F : 0.0F, .fog = noise > 0.33F && noise < 0.72F ? 1.0F : 0.0F};
}

Colour desaturate_colour(Colour colour, float fraction) {
  const auto grey = static_cast<std::uint8_t>((colour.red + 2 * colour.green + colour.blue) / 5);
  return mix(colour, {grey, static_cast<std::uint8_t>(grey + 14), static_cast<std::uint8_t>(grey + 46)}, fraction);
}

}  // namespace

Conditions Conditions::from_run_time(Seed seed, double time) {
  const int salt = Random{seed}.next_int(1'000'000);
  const double elapsed_days =
      std::lerp(kDawn - 0.02, 1 + kDusk - 0.04, std::sqrt(hash_to_unit_float(-1, salt))) + time / kDaySeconds;
  const auto period_index = static_cast<std::int64_t>(time / kWeatherPeriodSeconds);
  const float transition = ease::in_out(
      static_cast<float>(std::min(std::fmod(time, kWeatherPeriodSeconds) / kWeatherTransitionSeconds, 1.0)));
  const Conditions from = get_period_weather(period_index - 1, salt);
  const Conditions to = get_period_weather(period_index, salt);
  return {static_cast<float>(elapsed_days - std::floor(elapsed_days)), std::lerp(from.rain, to.rain, transition),
          std::lerp(from.fog, to.fog, transition)};
}

Environment Environment::from_conditions(Conditions conditions, District from, District to, float blend_fraction) {
  const float darkness = compute_darkness(conditions.time_of_day);
  Environment environment{
      conditions, mix_palettes(get_clear_palette(from, darkness), get_clear_palette(to, darkness), blend_fraction),
      darkness};
  SkyPalette& palette = environment.palette;
  for (const auto member : kPaletteMembers) {
    palette.*member = desaturate_colour(palette.*member, 0.35F * conditions.rain);
  }
  // Fog is blended into the background colours, so it needs no draw commands and hides no hazard.
  const Colour fog_colour = environment.get_fog_colour();
  palette.zenith = mix(palette.zenith, fog_colour, 0.2F * conditions.fog);
  palette.sky = mix(palette.sky, fog_colour, 0.45F * conditions.fog);
  palette.horizon = mix(palette.horizon, fog_colour, conditions.fog);
  palette.skyline = mix(palette.skyline, fog_colour, 0.3F * conditions.fog);
  return environment;
}

Colour Environment::apply_lighting(Colour colour) const {
  const Colour shade = get_shade_colour();
  return mix(colour, {shade.red, shade.green, shade.blue}, static_cast<float>(shade.alpha) / 255);
}

Colour Environment::get_shade_colour() const {
  return mix(rgb(0x1e1850), palette.sky, 0.4F * darkness).scale_alpha(0.6F * darkness + 0.08F * conditions.rain);
}

Colour Environment::get_fog_colour() const {
  return mix(palette.horizon, mix(rgb(0xdde2f0), rgb(0x666ca0), darkness), 0.4F);
}

float Environment::get_lamp_brightness() const { return std::clamp((darkness - 0.25F) * 2, 0.0F, 1.0F); }

}  // namespace brolly::runner

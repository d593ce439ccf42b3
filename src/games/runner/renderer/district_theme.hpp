#pragma once

#include <array>
#include <string>
#include <string_view>

#include "core/colour.hpp"
#include "core/localised_text.hpp"
#include "games/runner/rules/course.hpp"
#include "games/runner/rules/district.hpp"

namespace brolly::runner {

/// The background's colours at one time of day.
struct SkyPalette {
  Colour zenith;
  Colour sky;
  Colour horizon;
  /// The colour of the nearest skyline layer. Farther layers blend it with the sky.
  Colour skyline;
  Colour cloud;
};

/// The look of one district. Its SVG files are in assets/art/runner/DISTRICT_ID.
struct DistrictTheme {
  LocalisedText title;
  /// Names the district's mechanic.
  LocalisedText tagline;
  /// The name of a square SVG.
  std::string_view icon;
  /// White text is legible on it.
  Colour accent_colour;
  SkyPalette day;
  SkyPalette twilight;
  SkyPalette night;
  /// Indexed by Roof::colour_index.
  std::array<Colour, kBuildingColourCount> wall_colours;
  /// The SVG that drifts among the clouds.
  std::string_view sky_sprite;
};

[[nodiscard]] const DistrictTheme& get_district_theme(District district);

/// Returns the name of the SVG `file_stem` in the directory of `district`.
[[nodiscard]] std::string get_district_svg_name(District district, std::string_view file_stem);

}  // namespace brolly::runner

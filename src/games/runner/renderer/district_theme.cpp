#include "games/runner/renderer/district_theme.hpp"

#include <cstdint>
#include <format>
#include <utility>

namespace brolly::runner {
namespace {

constexpr SkyPalette make_palette(std::array<std::uint32_t, 5> colours) {
  return {rgb(colours[0]), rgb(colours[1]), rgb(colours[2]), rgb(colours[3]), rgb(colours[4])};
}

}  // namespace

const DistrictTheme& get_district_theme(District district) {
  static const std::array<DistrictTheme, kDistrictCount> themes{{
      {.title = get_district_title(District::old_town),
       .tagline = tr("Ride the ridges"),
       .icon = "runner/district-old-town",
       .accent_colour = rgb(0x2f6fb8),
       .day = make_palette({0x3585d8, 0x8cc8ec, 0xfdf3dc, 0x56749f, 0xffffff}),
       .twilight = make_palette({0x47428f, 0xd4718a, 0xffb877, 0x5c4173, 0xffc9b8}),
       .night = make_palette({0x121440, 0x2e3c88, 0x7478c0, 0x1a1d48, 0x5c64a4}),
       .wall_colours = {rgb(0xf3e2c0), rgb(0xeec274), rgb(0xe8a590), rgb(0xb9cfa0), rgb(0xf0d2a0), rgb(0xa9c2d8),
                        rgb(0xe2b8b8)},
       .sky_sprite = "runner/sky-birds"},
      {.title = get_district_title(District::market),
       .tagline = tr("Bounce on the awnings"),
       .icon = "runner/district-market",
       .accent_colour = rgb(0xc2502a),
       .day = make_palette({0xdc6a66, 0xf7ac8a, 0xffe9c0, 0xa04c4c, 0xfff2dc}),
       .twilight = make_palette({0x6e2a68, 0xe25a52, 0xffb45a, 0x6a2c4c, 0xffc8a0}),
       .night = make_palette({0x24102e, 0x682858, 0xc86058, 0x2e1230, 0x94506c}),
       .wall_colours = {rgb(0xe08a3c), rgb(0xcf5848), rgb(0xe5ae4e), rgb(0xb8466a), rgb(0xd9774f), rgb(0x2f9a96),
                        rgb(0xa8589a)},
       .sky_sprite = "runner/sky-kite"},
      {.title = get_district_title(District::docks),
       .tagline = tr("Hook on to the cables"),
       .icon = "runner/district-docks",
       .accent_colour = rgb(0x14738a),
       .day = make_palette({0x1080b0, 0x62cfd4, 0xe4faec, 0x256c84, 0xffffff}),
       .twilight = make_palette({0x24407e, 0x5c9cb4, 0xffd0a8, 0x28466c, 0xffe0d0}),
       .night = make_palette({0x04182c, 0x0e5070, 0x389ca0, 0x07243a, 0x3a8090}),
       .wall_colours = {rgb(0x2f6a94), rgb(0xb5483c), rgb(0x2c8078), rgb(0x44527e), rgb(0xc48a38), rgb(0x5a7f9a),
                        rgb(0x8a4a48)},
       .sky_sprite = "runner/sky-birds"},
      {.title = get_district_title(District::railway),
       .tagline = tr("Catch the train"),
       .icon = "runner/district-railway",
       .accent_colour = rgb(0x24784f),
       .day = make_palette({0x3a9a8c, 0xaedba0, 0xfcf6c0, 0x44705a, 0xfffff0}),
       .twilight = make_palette({0x2a5460, 0xb0a464, 0xffd070, 0x3a4c48, 0xffe8b0}),
       .night = make_palette({0x08181c, 0x1c4c48, 0x74a060, 0x0e221f, 0x4a7060}),
       .wall_colours = {rgb(0xa8482f), rgb(0x8f4a3c), rgb(0xb8683c), rgb(0x7a4048), rgb(0xc08a50), rgb(0x9a5538),
                        rgb(0x86584a)},
       .sky_sprite = "runner/sky-birds"},
      {.title = get_district_title(District::factories),
       .tagline = tr("Mind the steam"),
       .icon = "runner/district-factories",
       .accent_colour = rgb(0xa8501c),
       .day = make_palette({0x645f78, 0xbc9c88, 0xffd48a, 0x5e4244, 0xe8dcd0}),
       .twilight = make_palette({0x46304e, 0xb05440, 0xffa040, 0x462a34, 0xe8a080}),
       .night = make_palette({0x140c14, 0x502028, 0xd85424, 0x1c0f18, 0x6a3430}),
       .wall_colours = {rgb(0x6a4644), rgb(0x4f586c), rgb(0x7c4c38), rgb(0x55485c), rgb(0x47605e), rgb(0x6e5a4a),
                        rgb(0x5c3c48)},
       .sky_sprite = "runner/sky-birds"},
      {.title = get_district_title(District::fair),
       .tagline = tr("Pop the balloons"),
       .icon = "runner/district-fair",
       .accent_colour = rgb(0x9438b0),
       .day = make_palette({0x7472e8, 0xe2aae8, 0xffe8ec, 0x8a56b0, 0xffffff}),
       .twilight = make_palette({0x4a2c9c, 0xdc5cb0, 0xffb8a0, 0x643090, 0xffd0e0}),
       .night = make_palette({0x140838, 0x48188c, 0xb83ca8, 0x240f4a, 0x7a48b0}),
       .wall_colours = {rgb(0xdc3c4c), rgb(0x2a9cc0), rgb(0x8a50d0), rgb(0xe0508c), rgb(0x20a088), rgb(0xec7a30),
                        rgb(0x4060d0)},
       .sky_sprite = "runner/sky-balloon"},
  }};
  return themes.at(std::to_underlying(district));
}

std::string get_district_svg_name(District district, std::string_view file_stem) {
  return std::format("runner/{}/{}", get_district_id(district), file_stem);
}

}  // namespace brolly::runner

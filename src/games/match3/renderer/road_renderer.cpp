#include "games/match3/renderer/road_renderer.hpp"

#include <array>
#include <cstddef>
#include <string_view>

namespace brolly::match3 {
namespace {

/// Draws the layers of one road. Lengths are multiples of LevelPath::get_road_radius.
class RoadPainter {
 public:
  RoadPainter(ui::DrawContext& context, const ui::LevelPath& path)
      : context_(context), path_(path), radius_(path.get_road_radius()) {}

  /// Returns `colour` as it appears in the theme.
  [[nodiscard]] Colour apply_lighting(Colour colour) const {
    return mix(colour, rgb(0x2a2560), context_.theme.is_dark ? 0.55F : 0);
  }

  void draw_band(float radius, Colour colour) const {
    path_.for_each_point(radius_ / 2, [&](Point point, Point) {
      context_.canvas.fill_circle(point, radius_ * radius, apply_lighting(colour));
    });
  }

  /// Draws the upright SVG `name` every `spacing`, at `offset` from the centre line on alternate sides.
  void draw_ornaments(std::string_view name, float size, float spacing, float offset) const {
    float side = 1;
    path_.for_each_point(radius_ * spacing, [&](Point point, Point) {
      side = -side;
      context_.canvas.draw_svg(
          name, Rect::from_centre(point + Point{0, side * offset * radius_}, size * radius_, size * radius_),
          {.opacity = context_.theme.is_dark ? 0.6F : 1});
    });
  }

  void draw_play_mats() const {
    constexpr std::array kColours{rgb(0xff8fb1), rgb(0xffd45e), rgb(0x6fc9f0), rgb(0xb79cf5)};
    std::size_t index = 0;
    path_.for_each_point(radius_ * 1.75F, [&](Point point, Point) {
      context_.canvas.fill_circle(point, radius_ * 0.74F, apply_lighting(kColours[index++ % kColours.size()]));
      context_.canvas.draw_svg("match3/paw", Rect::from_centre(point, radius_ * 0.9F, radius_ * 0.9F),
                               {.tint = apply_lighting(kWhite)});
    });
  }

 private:
  ui::DrawContext& context_;
  const ui::LevelPath& path_;
  float radius_;
};

}  // namespace

void draw_road(ui::DrawContext& context, const ui::LevelPath& path, RoadKind kind) {
  const RoadPainter painter{context, path};
  switch (kind) {
    case RoadKind::footpath: {
      const Colour colour = painter.apply_lighting(rgb(0xfbe9bd));
      path.draw_road(context.canvas, colour);
      path.draw_tracks(context.canvas, "match3/paw", mix(colour, ui::kNavy, 0.22F));
      break;
    }
    case RoadKind::river:
      painter.draw_band(1.9F, rgb(0xe8dcae));
      painter.draw_band(1.55F, rgb(0x4bb0e8));
      painter.draw_ornaments("match3/scenery/ripple", 1.3F, 2.9F, 0.95F);
      painter.draw_ornaments("match3/scenery/stepping_stone", 1.35F, 1.7F, 0.15F);
      break;
    case RoadKind::tunnel:
      painter.draw_band(1.6F, rgb(0xb9834a));
      painter.draw_band(1.15F, rgb(0x54341c));
      path.draw_tracks(context.canvas, "match3/paw", painter.apply_lighting(rgb(0xc9975c)));
      painter.draw_ornaments("match3/scenery/carrot", 1.5F, 5.3F, 1.4F);
      break;
    case RoadKind::play_mats:
      painter.draw_band(1.3F, rgb(0xf7a8c4));
      painter.draw_band(1.1F, rgb(0xfff8f0));
      painter.draw_play_mats();
      break;
  }
}

}  // namespace brolly::match3

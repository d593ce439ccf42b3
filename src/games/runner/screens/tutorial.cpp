#include "games/runner/screens/tutorial.hpp"

#include <utility>

#include "games/runner/renderer/tutorial_renderer.hpp"

namespace brolly::runner {
namespace {

games::TutorialPage make_page(LocalisedText title, const LocalisedText& text, IllustrationSpec (*make_spec)()) {
  return {std::move(title), games::make_static_text(text),
          [make_spec](ui::DrawContext& context, Rect rect) { draw_illustration(context.canvas, rect, make_spec()); }};
}

void draw_district_grid(ui::DrawContext& context, Rect rect) {
  constexpr int kColumnCount = 3;
  constexpr float kCellGap = 3;
  for (int index = 0; const District district : kDistricts) {
    const Rect cell = rect.get_row(index / kColumnCount, kDistrictCount / kColumnCount, kCellGap)
                          .get_column(index % kColumnCount, kColumnCount, kCellGap);
    IllustrationSpec spec = make_district_illustration(district);
    spec.min_view_size.width = 7;
    draw_illustration(context.canvas, cell, spec);
    ++index;
  }
}

}  // namespace

std::vector<games::TutorialPage> make_tutorial_pages() {
  games::TutorialPage jump_page = make_page(tr("Jump"), {}, make_jump_illustration);
  jump_page.get_text = [](const ui::DrawContext& context) {
    return is_pointer(context.device)
               ? tr("Press anywhere to jump. A quick tap is a hop; hold it to go higher and farther.")
               : tr("Press {} to jump. A quick tap is a hop; hold it to go higher and farther.",
                    context.get_key_label(Command::primary_action));
  };
  return {
      jump_page,
      make_page(tr("Glide"),
                tr("Press again in the air to open the umbrella, and once more to close it. It lasts two seconds, and "
                   "refills on a roof."),
                make_glide_illustration),
      make_page(tr("Ride the hot air"),
                tr("Mill chimneys lift an open umbrella and refill it. The widest gaps need them."),
                make_updraught_illustration),
      make_page(
          tr("Mind your hat"),
          tr("Jump over whatever stands on a roof, and keep clear of whatever flies. There is always a way through."),
          make_obstacle_illustration),
      make_page(
          tr("Follow the coins"),
          tr("Coins trace a safe line. Every ten without a miss raise their worth, up to ×5. Rubies are worth ten "
             "coins, and a risk."),
          make_coin_illustration),
      {tr("Cross the city"),
       games::make_static_text(
           tr("Each district has its own trick: ridges, awnings, cables, trains, steam and balloons. Later they mix.")),
       draw_district_grid},
      make_page(tr("Show some style"),
                tr("Close shaves, late jumps, long glides, bounces and high roads score style. Keep them coming to "
                   "raise the multiplier."),
                make_style_illustration),
      make_page(tr("Pick up some help"),
                tr("A magnet draws in coins, a spare hat forgives one crash, the umbrella never tires, and a flock "
                   "carries you."),
                make_power_up_illustration)};
}

}  // namespace brolly::runner

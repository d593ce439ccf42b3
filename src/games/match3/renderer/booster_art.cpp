#include "games/match3/renderer/booster_art.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <utility>

#include "games/match3/renderer/panel_text.hpp"
#include "ui/page_art.hpp"

namespace brolly::match3 {

std::string get_booster_svg_name(Booster booster) {
  constexpr std::array kNames{"net", "free_swap", "shuffle", "extra_moves"};
  return std::format("match3/boosters/{}", kNames.at(std::to_underlying(booster)));
}

LocalisedText get_booster_name(Booster booster) {
  return std::array{tr("Net"), tr("Free swap"), tr("Shuffle"), tr("Five more moves")}.at(std::to_underlying(booster));
}

void draw_booster_note(ui::DrawContext& context, Rect rect, std::span<const Booster> boosters,
                       const LocalisedText& text) {
  context.canvas.fill_rounded_rect(rect, 14, ui::get_highlight_colour(context.theme));
  Rect content = rect.inset(10, 4);
  const float icon_size =
      std::min({56.0F, content.height, content.width * 0.42F / static_cast<float>(boosters.size())});
  for (const Booster booster : boosters) {
    context.canvas.draw_svg(get_booster_svg_name(booster), content.cut_left(icon_size, 2));
  }
  content.cut_left(6);
  draw_centred_paragraph(context.canvas, text, content, {.size = 15, .colour = context.theme.text});
}

}  // namespace brolly::match3

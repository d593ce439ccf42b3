#include "app/screens/language_screen.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <string>

#include "core/locale.hpp"
#include "ui/layout.hpp"
#include "ui/page_art.hpp"
#include "ui/picture_frame.hpp"

namespace brolly::app {
namespace {

/// Draws the two letters of the language in `code` on a tile, or a globe if `code` is empty.
void draw_language_tile(ui::DrawContext& context, Rect tile, std::string_view code, Colour colour) {
  if (code.empty()) {
    ui::draw_icon_tile(context, "globe", tile, colour);
    return;
  }
  const auto to_upper = [](char letter) { return static_cast<char>(letter - 'a' + 'A'); };
  context.canvas.fill_rounded_rect(tile, 14, colour);
  ui::draw_picture_text(context.canvas, LocalisedText::from_verbatim({to_upper(code[0]), to_upper(code[1])}), tile,
                        0.4F, kWhite);
}

}  // namespace

LocalisedText get_language_name(std::string_view code) {
  return code.empty() ? tr("Same as system") : LocalisedText::from_verbatim(std::string{get_locale(code).native_name});
}

void LanguageScreen::draw_option(ui::DrawContext& context, Rect rect, std::string_view code, Colour tile_colour) {
  const bool is_selected = settings_.get_settings().language == code;
  const auto select_language = [this, code] {
    settings_.update_settings([&](Settings& settings) { settings.language = code; });
  };
  const ui::ButtonSurface surface =
      ui::draw_card_button(context, {.bounds = rect, .on_activate = select_language, .has_initial_focus = is_selected},
                           is_selected ? ui::kTeal : context.theme.surface, 14);
  if (is_selected) {
    ui::draw_icon(
        context, "check",
        Rect::from_centre({surface.get_right() - 24, code.empty() ? surface.get_centre().y : surface.y + 20}, 20, 20),
        kWhite);
  }
  Rect content = surface.inset(16, 0);
  if (rect.width >= 270 * context.canvas.get_text_scale() + 20) {
    const float side = std::min(rect.height - 20, 68.0F);
    draw_language_tile(context, content.cut_left(side, 16).fit_aspect(1), code,
                       is_selected ? kWhite.scale_alpha(0.2F) : tile_colour);
  }
  content = content.clamp_size(content.width, 52 * context.canvas.get_text_scale());
  if (!code.empty() && code != "en") {
    context.canvas.draw_text(
        tr("Model-translated"), content.cut_bottom(content.height * 0.44F),
        {.size = 15, .colour = is_selected ? kWhite : context.theme.muted_text, .weight = ui::FontWeight::medium});
  }
  context.canvas.draw_text(get_language_name(code), content,
                           {.size = 20, .colour = is_selected ? kWhite : context.theme.text});
}

void LanguageScreen::draw(ui::DrawContext& context) {
  constexpr std::array kTileColours{ui::kBlue, ui::kCoral, ui::kViolet};
  Rect area = ui::begin_page(context, tr("Language"), make_back_action(navigator_));
  const std::span<const Locale> locales = get_locales();
  const int column_count = area.height > 800 ? 1 : 2;
  const int row_count = (static_cast<int>(locales.size()) + column_count - 1) / column_count;
  const float system_height = column_count == 1 ? area.get_row(0, row_count + 1, ui::kGap).height : 64;
  draw_option(context, area.cut_top(system_height, ui::kGap), "", ui::kTeal);
  for (int index = 0; const Locale& locale : locales) {
    const Rect row = area.get_row(index / column_count, row_count, ui::kGap);
    draw_option(context, row.get_column(index % column_count, column_count, ui::kGap), locale.code,
                kTileColours.at(index % kTileColours.size()));
    ++index;
  }
}

}  // namespace brolly::app

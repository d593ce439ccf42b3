#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>

#include "core/localised_text.hpp"
#include "ui/layout.hpp"

namespace brolly::app {

/// A card button with two lines of text.
struct ActionRow {
  /// A file name in assets/art/icons.
  std::string icon;
  LocalisedText title;
  LocalisedText description;
  std::function<void()> on_activate;
  bool is_enabled = true;
  Colour icon_colour = ui::kTeal;
  /// If set, fills a square in place of `icon`.
  std::function<void(ui::DrawContext&, Rect)> draw_picture;
};

/// Rows are large only if all of them fit on one page.
enum class ActionRowSize : std::uint8_t { compact, large_if_possible };

/// Draws `introduction` above the current page of `rows`, and gives the initial focus to the first row.
void draw_action_list(ui::DrawContext& context, Rect area, ui::Pager& pager, const LocalisedText& introduction,
                      std::span<const ActionRow> rows, ActionRowSize row_size);

/// Returns the width that a compact row's texts have if draw_action_list is given `area`.
[[nodiscard]] float get_action_text_width(Rect area);

inline constexpr ui::TextStyle kActionTitleStyle{.size = 20};
inline constexpr ui::TextStyle kActionDescriptionStyle{.size = 16, .weight = ui::FontWeight::medium};

}  // namespace brolly::app

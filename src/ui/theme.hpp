#pragma once

#include "core/colour.hpp"

namespace brolly::ui {

inline constexpr Colour kNavy = rgb(0x26213a);
inline constexpr Colour kCream = rgb(0xfaf3e3);
inline constexpr Colour kCoral = rgb(0xe2543e);
inline constexpr Colour kGold = rgb(0xf5b83d);
inline constexpr Colour kTeal = rgb(0x1b7f76);

/// `text`, `muted_text`, `positive` and `warning` are all legible as text on `background` and on `surface`.
struct Theme {
  bool is_dark = false;
  Colour background;
  Colour surface;
  /// For recessed elements on a surface, such as the track of a progress bar.
  Colour inset_surface;
  Colour text;
  Colour muted_text;
  Colour positive;
  Colour warning;
  Colour shadow;
};

inline constexpr Theme kLightTheme{.background = kCream,
                                   .surface = rgb(0xfffcf5),
                                   .inset_surface = rgb(0xeae3d6),
                                   .text = kNavy,
                                   .muted_text = rgb(0x6b6178),
                                   .positive = rgb(0x17756c),
                                   .warning = rgb(0xbf3b27),
                                   .shadow = kNavy.scale_alpha(0.12F)};

inline constexpr Theme kDarkTheme{.is_dark = true,
                                  .background = rgb(0x1b1829),
                                  .surface = rgb(0x2d2843),
                                  .inset_surface = rgb(0x433c5e),
                                  .text = kCream,
                                  .muted_text = rgb(0xb5acc6),
                                  .positive = rgb(0x56cbbd),
                                  .warning = rgb(0xff8f7a),
                                  .shadow = kBlack.scale_alpha(0.3F)};

}  // namespace brolly::ui

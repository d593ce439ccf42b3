#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/asset_error.hpp"
#include "render/draw_params.hpp"
#include "render/image.hpp"

namespace brolly::render {

struct FontSpec {
  /// In pixels.
  int size = 0;
  FontWeight weight{};

  bool operator==(const FontSpec&) const = default;
};

/// Measures and draws a line with fonts other than the program's. Both return std::nullopt if they cannot.
struct FallbackFont {
  std::optional<int> (*measure_width)(const std::string& text, FontSpec spec) = nullptr;
  std::optional<Image> (*rasterise)(const std::string& text, FontSpec spec) = nullptr;
};

/// Indexed by FontWeight, followed by the Chinese font. That has one weight, because synthetic bold merges its strokes.
using FontPaths = std::array<std::filesystem::path, 4>;

/// Returns the paths of the fonts that were installed with the program, which are relative to its directory.
[[nodiscard]] FontPaths get_installed_font_paths();

/// Measures and rasterises text in Manrope, with WenQuanYi Micro Hei as the fallback. Fonts are opened on first use. If
/// one cannot be opened, the others substitute for it.
class FontCache {
 public:
  FontCache();
  ~FontCache();

  /// Replaces the installed fonts. Call it before any text is measured.
  void set_font_paths(FontPaths paths);
  /// `font` is used for each line that has a character which neither font has.
  void set_fallback_font(FallbackFont font);
  [[nodiscard]] std::vector<AssetError> drain_asset_errors();

  /// Returns the height of a rendered line in pixels. Capital letters are centred in it.
  [[nodiscard]] static int get_line_height(FontSpec spec) { return spec.size * 3 / 2; }
  [[nodiscard]] static int get_baseline(FontSpec spec);

  [[nodiscard]] int measure_width(const std::string& text, FontSpec spec);
  [[nodiscard]] Image render_text(const std::string& text, FontSpec spec);
  [[nodiscard]] bool has_glyphs(const std::string& text);

 private:
  struct FontSet;
  std::unique_ptr<FontSet> font_set_;
};

}  // namespace brolly::render

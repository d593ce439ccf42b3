#pragma once

#include <filesystem>
#include <memory>
#include <unordered_map>

#include "core/geometry.hpp"
#include "render/image.hpp"
#include "render/kerning_table.hpp"

struct FT_FaceRec_;  // NOLINT(readability-identifier-naming): a library's type
struct FT_LibraryRec_;

namespace brolly::render {

/// One font file. Glyphs are unhinted, so their metrics are in ems and hold at every size.
class Font {
 public:
  struct Glyph {
    /// 0 if the font lacks the character.
    unsigned index = 0;
    float advance = 0;
    /// The horizontal extent of the outline, from the glyph's origin.
    float left = 0;
    float right = 0;
  };

  /// Throws AssetError unless the font has an outline for `sample`: FreeType also opens a file with truncated glyphs.
  Font(const std::filesystem::path& path, char32_t sample);

  [[nodiscard]] const Glyph& get_glyph(char32_t character);
  /// Returns the change to the advance of `left` when `right` follows it.
  [[nodiscard]] float get_kerning(const Glyph& left, const Glyph& right) const;
  /// Adds the glyph's coverage to the alpha mask `image`. `size` and `origin`, which is on the baseline, are in pixels.
  void draw_glyph(const Glyph& glyph, int size, Point origin, Image& image);

 private:
  [[nodiscard]] bool load_outline(unsigned glyph_index);
  [[nodiscard]] float to_ems(long font_units) const;

  std::unique_ptr<FT_LibraryRec_, int (*)(FT_LibraryRec_*)> library_;
  /// Owned by `library_`.
  FT_FaceRec_* face_ = nullptr;
  KerningTable kerning_;
  std::unordered_map<char32_t, Glyph> glyphs_;
};

}  // namespace brolly::render

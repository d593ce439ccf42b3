#include "render/font.hpp"

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>
#include <freetype/tttables.h>
#include <freetype/tttags.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/asset_error.hpp"

namespace brolly::render {
namespace {

/// FreeType's coordinates are 26.6 fixed-point numbers.
constexpr float kSubpixelCount = 64;

std::vector<std::uint8_t> read_gpos_table(FT_Face face) {
  FT_ULong byte_count = 0;
  FT_Load_Sfnt_Table(face, TTAG_GPOS, 0, nullptr, &byte_count);
  std::vector<std::uint8_t> bytes(byte_count);
  FT_Load_Sfnt_Table(face, TTAG_GPOS, 0, bytes.data(), &byte_count);
  return bytes;
}

/// Adds, because neighbouring glyphs can share a pixel.
void add_coverage(int y, int span_count, const FT_Span* spans, void* image) {
  const std::span<std::byte> row = static_cast<Image*>(image)->get_alpha_row(y);
  for (const FT_Span& span : std::span{spans, static_cast<std::size_t>(span_count)}) {
    for (std::byte& alpha : row.subspan(span.x, span.len)) {
      alpha = static_cast<std::byte>(std::min(255, std::to_integer<int>(alpha) + span.coverage));
    }
  }
}

}  // namespace

Font::Font(const std::filesystem::path& path, char32_t sample) : library_(nullptr, FT_Done_FreeType) {
  if (FT_Init_FreeType(std::out_ptr(library_)) != 0 ||
      FT_New_Face(library_.get(), path.string().c_str(), 0, &face_) != 0) {
    throw AssetError(path, "cannot open the font " + path.string());
  }
  if (const Glyph& glyph = get_glyph(sample); glyph.index == 0 || glyph.right <= glyph.left) {
    throw AssetError::from_cause(path, "its glyphs are unreadable");
  }
  kerning_ = KerningTable{read_gpos_table(face_)};
}

const Font::Glyph& Font::get_glyph(char32_t character) {
  const auto [entry, is_new] = glyphs_.try_emplace(character);
  Glyph& glyph = entry->second;
  if (is_new) {
    glyph.index = FT_Get_Char_Index(face_, character);
    if (load_outline(glyph.index)) {
      const FT_Glyph_Metrics& metrics = face_->glyph->metrics;
      glyph.advance = to_ems(metrics.horiAdvance);
      glyph.left = to_ems(metrics.horiBearingX);
      glyph.right = to_ems(metrics.horiBearingX + metrics.width);
    }
  }
  return glyph;
}

float Font::get_kerning(const Glyph& left, const Glyph& right) const {
  return to_ems(kerning_.get_adjustment(left.index, right.index));
}

void Font::draw_glyph(const Glyph& glyph, int size, Point origin, Image& image) {
  if (!load_outline(glyph.index)) {
    return;
  }
  FT_Outline& outline = face_->glyph->outline;
  const FT_Fixed scale = FT_DivFix(std::lround(static_cast<float>(size) * kSubpixelCount), face_->units_per_EM);
  // The font's y axis points up.
  const FT_Matrix matrix{.xx = scale, .yy = -scale};
  FT_Outline_Transform(&outline, &matrix);
  FT_Outline_Translate(&outline, std::lround(origin.x * kSubpixelCount), std::lround(origin.y * kSubpixelCount));
  // A span's x is a 16-bit value.
  FT_Raster_Params parameters{.flags = FT_RASTER_FLAG_AA | FT_RASTER_FLAG_DIRECT | FT_RASTER_FLAG_CLIP,
                              .gray_spans = add_coverage,
                              .user = &image,
                              .clip_box = {0, 0, std::min(image.size.width, INT16_MAX), image.size.height}};
  FT_Outline_Render(library_.get(), &outline, &parameters);
}

bool Font::load_outline(unsigned glyph_index) {
  return FT_IS_SCALABLE(face_) && FT_Load_Glyph(face_, glyph_index, FT_LOAD_NO_SCALE) == 0;
}

float Font::to_ems(long font_units) const {
  return static_cast<float>(font_units) / static_cast<float>(face_->units_per_EM);
}

}  // namespace brolly::render

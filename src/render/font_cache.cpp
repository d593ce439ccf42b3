#include "render/font_cache.hpp"

#include <unistr.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <system_error>
#include <utility>
#include <vector>

#include "render/font.hpp"
#include "render/sdl_handles.hpp"

namespace brolly::render {
namespace {

constexpr std::size_t kFontCount = std::tuple_size_v<FontPaths>;
constexpr std::size_t kChineseFontIndex = kFontCount - 1;
/// In ems. It replaces Manrope's space, which is too narrow and too tightly kerned at small sizes.
constexpr float kSpaceWidth = 0.25F;
constexpr float kNarrowSpaceWidth = 0.18F;
/// French separates thousands with it, and neither font has it.
constexpr char32_t kNarrowNoBreakSpace = U'\u202f';

bool is_space_character(char32_t character) {
  return character == U' ' || character == U'\u00a0' || character == kNarrowNoBreakSpace;
}

std::vector<char32_t> decode_utf8(const std::string& text) {
  std::vector<char32_t> characters;
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  for (std::size_t offset = 0; offset < text.size();) {
    ucs4_t character = 0;
    offset += static_cast<std::size_t>(u8_mbtouc(&character, bytes + offset, text.size() - offset));
    characters.push_back(character);
  }
  return characters;
}

/// The glyphs of one line. Lengths are in ems.
struct LineLayout {
  struct PositionedGlyph {
    Font* font = nullptr;
    Font::Glyph glyph;
    float x = 0;
  };

  [[nodiscard]] int get_pixel_width(int font_size) const {
    return static_cast<int>(std::ceil(width * static_cast<float>(font_size)));
  }

  std::vector<PositionedGlyph> glyphs;
  float width = 0;
  bool has_missing_glyph = false;
};

}  // namespace

struct FontCache::FontSet {
  /// Returns null if the font cannot be opened.
  Font* get_font(std::size_t font_index) {
    std::optional<Font>& font = fonts.at(font_index);
    if (!std::exchange(has_tried_to_open.at(font_index), true)) {
      try {
        font.emplace(paths.at(font_index), font_index == kChineseFontIndex ? U'中' : U'A');
      } catch (const AssetError& error) {
        asset_errors.add_error(error);
      }
    }
    return font ? &*font : nullptr;
  }

  /// Prefers `weight`, then another weight, then the Chinese font. Returns null if no font can be opened.
  Font* find_font(char32_t character, FontWeight weight) {
    Font* latin_font = nullptr;
    for (std::size_t offset = 0; offset < kChineseFontIndex && latin_font == nullptr; ++offset) {
      latin_font = get_font((std::to_underlying(weight) + offset) % kChineseFontIndex);
    }
    const bool is_latin = latin_font != nullptr && latin_font->get_glyph(character).index != 0;
    return is_latin || get_font(kChineseFontIndex) == nullptr ? latin_font : get_font(kChineseFontIndex);
  }

  LineLayout lay_out_line(const std::string& text, FontWeight weight) {
    LineLayout line;
    float x = 0;
    const Font* previous_font = nullptr;
    for (const char32_t character : decode_utf8(text)) {
      Font* font = is_space_character(character) ? nullptr : find_font(character, weight);
      if (font == nullptr) {
        x += character == kNarrowNoBreakSpace ? kNarrowSpaceWidth : kSpaceWidth;
      } else {
        const Font::Glyph& glyph = font->get_glyph(character);
        x += font == previous_font ? font->get_kerning(line.glyphs.back().glyph, glyph) : 0;
        // An outline can start left of its origin, as that of "j" does.
        x = std::max(x, -glyph.left);
        line.has_missing_glyph |= glyph.index == 0;
        line.glyphs.push_back({font, glyph, x});
        line.width = std::max(line.width, x + glyph.right);
        x += glyph.advance;
      }
      previous_font = font;
    }
    line.width = std::max(line.width, x);
    return line;
  }

  FontPaths paths = get_installed_font_paths();
  std::array<std::optional<Font>, kFontCount> fonts;
  std::array<bool, kFontCount> has_tried_to_open{};
  FallbackFont fallback_font{[](const std::string&, FontSpec) { return std::optional<int>{}; },
                             [](const std::string&, FontSpec) { return std::optional<Image>{}; }};
  AssetErrorLog asset_errors;
};

FontPaths get_installed_font_paths() {
  const UniqueHandle<char, SDL_free> base_path{check_sdl_result(SDL_GetBasePath(), "find the program's directory")};
  const std::filesystem::path program_directory{reinterpret_cast<const char8_t*>(base_path.get())};
  std::filesystem::path directory = program_directory / "fonts";
  if (std::error_code ignored_error; !exists(directory, ignored_error)) {
    directory = (program_directory / BROLLY_INSTALLED_FONTS).lexically_normal();
  }
  return {directory / BROLLY_FONT_MEDIUM, directory / BROLLY_FONT_BOLD, directory / BROLLY_FONT_HEAVY,
          directory / BROLLY_FONT_CHINESE};
}

FontCache::FontCache() : font_set_(std::make_unique<FontSet>()) {}

FontCache::~FontCache() = default;

void FontCache::set_font_paths(FontPaths paths) { font_set_->paths = std::move(paths); }

void FontCache::set_fallback_font(FallbackFont font) { font_set_->fallback_font = font; }

std::vector<AssetError> FontCache::drain_asset_errors() { return font_set_->asset_errors.drain_errors(); }

int FontCache::get_baseline(FontSpec spec) {
  constexpr int kCapHeightPercent = 72;
  return (get_line_height(spec) * 100 + spec.size * kCapHeightPercent + 100) / 200;
}

int FontCache::measure_width(const std::string& text, FontSpec spec) {
  const LineLayout line = font_set_->lay_out_line(text, spec.weight);
  return (line.has_missing_glyph ? font_set_->fallback_font.measure_width(text, spec) : std::nullopt)
      .value_or(line.get_pixel_width(spec.size));
}

Image FontCache::render_text(const std::string& text, FontSpec spec) {
  const LineLayout line = font_set_->lay_out_line(text, spec.weight);
  if (std::optional<Image> image =
          line.has_missing_glyph ? font_set_->fallback_font.rasterise(text, spec) : std::nullopt) {
    return std::move(*image);
  }
  Image image{{std::max(1, line.get_pixel_width(spec.size)), get_line_height(spec)}, Image::PixelFormat::alpha_mask};
  const int baseline = get_baseline(spec);
  for (const auto& [font, glyph, x] : line.glyphs) {
    font->draw_glyph(glyph, spec.size, {x * static_cast<float>(spec.size), static_cast<float>(baseline)}, image);
  }
  return image;
}

bool FontCache::has_glyphs(const std::string& text) {
  return std::ranges::all_of(decode_utf8(text), [&](char32_t character) {
    if (is_space_character(character)) {
      return true;
    }
    Font* font = font_set_->find_font(character, FontWeight::bold);
    return font != nullptr && font->get_glyph(character).index != 0;
  });
}

}  // namespace brolly::render

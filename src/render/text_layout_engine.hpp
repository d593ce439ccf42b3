#pragma once

#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/localised_text.hpp"
#include "core/translations.hpp"
#include "render/draw_params.hpp"
#include "render/font_cache.hpp"

namespace brolly::render {

/// Translates, measures and wraps text. Results are cached, because screens lay out the same text in every frame.
class TextLayoutEngine {
 public:
  void set_translations(Translations translations) { translations_ = std::move(translations); }
  void set_larger_text(bool has_larger_text) { text_scale_ = has_larger_text ? 1.3F : 1; }
  /// While it is enabled, a Canvas records where text goes, and rasterises neither text nor SVG.
  void set_layout_only(bool is_layout_only) { is_layout_only_ = is_layout_only; }

  [[nodiscard]] std::string translate(const LocalisedText& text) const { return text.translate(translations_); }
  [[nodiscard]] const Locale& get_locale() const { return translations_.get_locale(); }
  [[nodiscard]] float get_text_scale() const { return text_scale_; }
  [[nodiscard]] bool is_layout_only() const { return is_layout_only_; }
  [[nodiscard]] FontCache& get_fonts() { return fonts_; }

  [[nodiscard]] int measure_width(const std::string& text, FontSpec font);
  /// Returns lines of at most `max_width` pixels, except where a single word is wider.
  [[nodiscard]] std::vector<std::string> wrap_lines(const std::string& text, FontSpec font, int max_width);

 private:
  struct MeasuredWidth {
    FontSpec font;
    int width = 0;
  };

  struct WrappedText {
    FontSpec font;
    int max_width = 0;
    std::vector<std::string> lines;
  };

  [[nodiscard]] std::vector<std::string> break_lines(const std::string& text, FontSpec font, int max_width);

  FontCache fonts_;
  Translations translations_;
  float text_scale_ = 1;
  bool is_layout_only_ = false;
  /// The widths of each text in the fonts in which it was measured.
  std::unordered_map<std::string, std::vector<MeasuredWidth>> width_cache_;
  /// The most recent results of `wrap_lines` for each text.
  std::unordered_map<std::string, std::vector<WrappedText>> wrap_cache_;
};

}  // namespace brolly::render

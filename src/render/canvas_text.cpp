#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "render/canvas.hpp"
#include "render/text_fitting.hpp"
#include "render/text_layout_engine.hpp"
#include "render/texture_cache.hpp"

namespace brolly::render {
namespace {

constexpr float kMinTextScale = 0.7F;
constexpr int kMinFontSize = 4;

}  // namespace

float Canvas::get_text_scale() const { return text_layout_.get_text_scale(); }

std::chrono::weekday Canvas::get_first_weekday() const { return text_layout_.get_locale().first_weekday; }

int Canvas::get_font_size(const TextStyle& style) const {
  const auto size = static_cast<float>(std::max(kMinFontSize, round_to_pixels(style.size)));
  // Rounding up keeps larger text at its full factor.
  return static_cast<int>(std::ceil(size * (style.is_artwork ? 1 : get_text_scale())));
}

float Canvas::measure_text_width(const LocalisedText& text, const TextStyle& style) {
  return static_cast<float>(
             text_layout_.measure_width(text_layout_.translate(text), {get_font_size(style), style.weight})) /
         scale_;
}

float Canvas::measure_text_fit(const LocalisedText& text, Size size, const TextStyle& style) {
  const FontSpec font{get_font_size(style), style.weight};
  const std::string translated = text_layout_.translate(text);
  const FittedText fitted =
      fit_label(text_layout_, translated, font, {round_to_pixels(size.width), round_to_pixels(size.height)});
  return static_cast<float>(fitted.font.size) / static_cast<float>(font.size);
}

float Canvas::measure_text_height(const LocalisedText& text, float width, const TextStyle& style) {
  // The extra pixel covers the rounding of a rectangle's height.
  return measure_paragraph_height(text, width, style) * kLabelLineSpacing / kParagraphLineSpacing + get_pixel_size();
}

float Canvas::measure_paragraph_height(const LocalisedText& text, float width, const TextStyle& style) {
  const FontSpec font{get_font_size(style), style.weight};
  const auto line_count =
      std::ssize(text_layout_.wrap_lines(text_layout_.translate(text), font, round_to_pixels(width)));
  return static_cast<float>(line_count * font.size) * kParagraphLineSpacing / scale_;
}

float Canvas::draw_text(const LocalisedText& text, Rect rect, const TextStyle& style) {
  const std::string translated = text_layout_.translate(text);
  const FontSpec font{get_font_size(style), style.weight};
  const PixelSize size{round_to_pixels(rect.width), round_to_pixels(rect.height)};
  return add_text(style.is_artwork ? fit_line(text_layout_, translated, font, size.width)
                                   : fit_label(text_layout_, translated, font, size),
                  rect, style);
}

float Canvas::draw_paragraph(const LocalisedText& text, Rect rect, const TextStyle& style) {
  const std::string translated = text_layout_.translate(text);
  if (translated.empty()) {
    return 0;
  }
  const FittedText fitted = fit_paragraph(text_layout_, translated, {get_font_size(style), style.weight},
                                          {round_to_pixels(rect.width), round_to_pixels(rect.height)});
  const float line_height = fitted.line_height / scale_;
  float height = 0;
  for (const std::string& line : fitted.get_lines()) {
    add_text({&line, {}, fitted.font, fitted.line_height, text_layout_.measure_width(line, fitted.font)},
             {rect.x, rect.y + height, rect.width, line_height}, style, translated);
    height += line_height;
  }
  return height;
}

void Canvas::clear_drawn_texts() {
  drawn_texts_.clear();
  omitted_labels_.clear();
}

void Canvas::record_omitted_label(const LocalisedText& label) {
  if (text_layout_.is_layout_only()) {
    omitted_labels_.push_back(label);
  }
}

float Canvas::add_text(const FittedText& text, Rect rect, const TextStyle& style, const std::string& paragraph) {
  const FontSpec font = text.font;
  const float x_fraction = static_cast<float>(style.align) / 2;
  const float line_height = text.line_height / scale_;
  const float line_offsets = line_height * static_cast<float>(text.get_lines().size() - 1);
  const float image_height = static_cast<float>(FontCache::get_line_height(font)) / scale_;
  const std::size_t command_index = draw_list_.size();
  const float max_width = static_cast<float>(text.width) / scale_;
  float y = rect.get_centre().y - (line_offsets + image_height) / 2;
  for (const std::string& line : text.get_lines()) {
    if (!line.empty() && !text_layout_.is_layout_only()) {
      const ImagePtr image = textures_.find_or_create(
          {TextureCache::TextureKind::text, {font.size, std::to_underlying(font.weight)}, line},
          [&] { return text_layout_.get_fonts().render_text(line, font); });
      const float width = static_cast<float>(image->size.width) / scale_;
      const PixelRect top_left = to_pixels({rect.x + (rect.width - width) * x_fraction, y, 0, 0});
      add_image(image, {top_left.x, top_left.y, image->size.width, image->size.height},
                {.scale = {style.zoom, style.zoom}, .pivot = {x_fraction, 0.5F}, .tint = style.colour});
    }
    y += line_height;
  }

  // From the top of the first line's capitals to the last line's baseline.
  const float height = line_offsets + image_height / 2;
  const Rect bounds{rect.x + (rect.width - max_width) * x_fraction, rect.get_centre().y - height / 2, max_width,
                    height};
  const DrawState& state = state_stack_.back();
  const PixelRect pixel_bounds = to_pixels(bounds);
  const PixelRect visible_bounds = pixel_bounds.intersect(state.clip);
  if (!visible_bounds.empty() && style.colour.scale_alpha(state.opacity).alpha > 0 && style.zoom > 0) {
    drawn_texts_.push_back(
        {.text = *text.text,
         .paragraph = paragraph,
         .bounds = bounds.translate_by(state.offset),
         .is_overflowing = !style.is_artwork && font.size < round_to_pixels(style.size * kMinTextScale),
         .is_clipped = visible_bounds.width < pixel_bounds.width - 1 || visible_bounds.height < pixel_bounds.height,
         .is_artwork = style.is_artwork,
         .font_size = font.size,
         .preferred_font_size = get_font_size(style),
         .command_index = command_index});
  }
  return max_width;
}

}  // namespace brolly::render

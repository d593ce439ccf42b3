#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/colour.hpp"
#include "core/geometry.hpp"
#include "core/localised_text.hpp"
#include "render/draw_list.hpp"
#include "render/draw_params.hpp"

namespace brolly::render {

class TextureCache;
class TextLayoutEngine;
struct FittedText;

/// A label, or a line of a paragraph, that was drawn. Toasts avoid it, and tests query it.
struct DrawnText {
  std::string text;
  /// The whole text, if `text` is a line of a paragraph.
  std::string paragraph;
  Rect bounds;
  /// It had to be shrunk below a readable size.
  bool is_overflowing = false;
  /// A part of it is outside the clip rectangle.
  bool is_clipped = false;
  bool is_artwork = false;
  /// In pixels: the font size that was drawn, and the one that its style asks for with the larger-text setting.
  int font_size = 0;
  int preferred_font_size = 0;
  /// The number of draw commands below it.
  std::size_t command_index = 0;
};

/// Records one frame as a DrawList. Coordinates are in canvas units, which scale with the window so that its short side
/// is 600 to 720 units; edges are rounded to pixels. Screens draw everything in every frame, and only dirty regions are
/// repainted. Shapes, SVGs and text are cached by size, so animate DrawParams or the position, not the size.
class Canvas {
 public:
  /// Reverts a `push_clip`, `push_opacity` or `push_offset` on destruction.
  class [[nodiscard]] Scope {
   public:
    explicit Scope(Canvas& canvas) : canvas_(canvas) { canvas_.state_stack_.push_back(canvas_.state_stack_.back()); }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() { canvas_.state_stack_.pop_back(); }

   private:
    friend Canvas;
    Scope(Canvas& canvas, const std::function<void()>& modify_state) : Scope(canvas) { modify_state(); }
    Canvas& canvas_;
  };

  Canvas(PixelSize size, TextureCache& textures, TextLayoutEngine& text_layout);

  [[nodiscard]] static float get_pixels_per_unit(PixelSize size);
  [[nodiscard]] Rect get_bounds() const;
  /// Returns the size of one pixel in canvas units.
  [[nodiscard]] float get_pixel_size() const { return 1 / scale_; }
  /// Rounds `units` to a whole number of pixels. Use it for shapes that must abut, or move together without jitter.
  [[nodiscard]] float snap_to_pixel(float units) const;

  Scope push_clip(Rect area);
  /// Multiplies the opacity of each subsequent draw command by `opacity`.
  Scope push_opacity(float opacity);
  Scope push_offset(Point offset);

  void fill_rect(Rect area, Colour colour);
  void fill_gradient(Rect area, Colour top, Colour bottom);
  void fill_rounded_rect(Rect area, float radius, Colour colour);
  /// The stroke is inside `area`.
  void stroke_rounded_rect(Rect area, float radius, float thickness, Colour colour);
  /// Fills the parts of `area` outside its rounded corners with `colour`.
  void mask_corners(Rect area, float radius, Colour colour);
  void fill_circle(Point centre, float radius, Colour colour);
  /// The line has round caps.
  void draw_line(Point from, Point to, float thickness, Colour colour);

  /// Draws assets/art/NAME.svg, scaled to fit `rect` and centred. A very large one has a low-resolution preview in its
  /// first frames.
  void draw_svg(std::string_view name, Rect rect, const DrawParams& params = {});
  /// Rasterises in the background what `draw_svg` would need for a rectangle of `size`. Call it in every frame until
  /// the image is drawn: one image is rasterised at a time, and an unused one may be evicted.
  void prefetch_svg(std::string_view name, Size size, const DrawParams& params = {});

  /// Returns the factor of the larger-text setting. Multiply the height of a row of text by it.
  [[nodiscard]] float get_text_scale() const;
  [[nodiscard]] bool has_larger_text() const { return get_text_scale() > 1; }
  /// Returns the day on which a calendar's week starts in the current language.
  [[nodiscard]] std::chrono::weekday get_first_weekday() const;

  /// Draws a label, centred vertically in `rect`. If it is too wide, it wraps where `rect` is tall enough, and shrinks
  /// otherwise. Returns the width used.
  float draw_text(const LocalisedText& text, Rect rect, const TextStyle& style);
  /// Draws wrapped lines from the top of `rect`, shrunk to fit its height. Returns the height used.
  float draw_paragraph(const LocalisedText& text, Rect rect, const TextStyle& style);
  /// Returns the fraction of its size at which `draw_text` would draw `text`: 1 if it fits in `size` without shrinking.
  [[nodiscard]] float measure_text_fit(const LocalisedText& text, Size size, const TextStyle& style);
  [[nodiscard]] float measure_text_width(const LocalisedText& text, const TextStyle& style);
  /// Returns the height in which `draw_text` can wrap `text` to `width` without shrinking it.
  [[nodiscard]] float measure_text_height(const LocalisedText& text, float width, const TextStyle& style);
  [[nodiscard]] float measure_paragraph_height(const LocalisedText& text, float width, const TextStyle& style);

  /// Completes pending rasterisation and returns the frame's draw commands.
  [[nodiscard]] const DrawList& get_draw_list() const;
  [[nodiscard]] const std::vector<DrawnText>& get_drawn_texts() const { return drawn_texts_; }
  /// Call it before drawing an overlay that covers the text drawn so far.
  void clear_drawn_texts();
  /// Records for tests that `label` was left out for lack of room, while the text layout engine is layout-only.
  void record_omitted_label(const LocalisedText& label);
  [[nodiscard]] const std::vector<LocalisedText>& get_omitted_labels() const { return omitted_labels_; }

 private:
  struct DrawState {
    PixelRect clip;
    float opacity = 1;
    Point offset;
  };

  [[nodiscard]] int round_to_pixels(float units) const;
  [[nodiscard]] PixelRect to_pixels(Rect area) const;
  [[nodiscard]] int get_font_size(const TextStyle& style) const;
  void add_command(DrawCommand command);
  void fill_pixels(PixelRect rect, Colour colour);
  void add_corners(PixelRect rect, const ImagePtr& disc, Colour colour);
  void add_image(const ImagePtr& image, PixelRect rect, const DrawParams& params);
  /// Centres the lines of `text` vertically in `rect`, and returns their width.
  float add_text(const FittedText& text, Rect rect, const TextStyle& style, const std::string& paragraph = {});

  PixelSize size_;
  float scale_;
  TextureCache& textures_;
  TextLayoutEngine& text_layout_;
  std::vector<DrawState> state_stack_;
  DrawList draw_list_;
  std::vector<DrawnText> drawn_texts_;
  std::vector<LocalisedText> omitted_labels_;
};

}  // namespace brolly::render

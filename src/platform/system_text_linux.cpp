// Pango is loaded on first use, so that it costs nothing at start-up and need not be installed.

#include <algorithm>
#include <format>
#include <memory>

#include "platform/shared_library_linux.hpp"
#include "platform/system_text.hpp"

namespace brolly::platform {
namespace {

constexpr const char* kPangoLibrary = "libpangocairo-1.0.so.0";

/// Calls a function of Pango or of one of its dependencies, whose objects are opaque pointers.
template <typename Result = void, typename... Arguments>
Result call_pango(const char* name, Arguments... arguments) {
  return get_library_symbol<Result(Arguments...)>(kPangoLibrary, name)(arguments...);
}

using PangoLayoutPtr = std::unique_ptr<void, decltype([](void* layout) { call_pango("g_object_unref", layout); })>;

/// Returns null if Pango is not installed.
PangoLayoutPtr create_pango_layout(const std::string& text, render::FontSpec font) {
  if (!load_shared_library(kPangoLibrary)) {
    return nullptr;
  }
  void* context =
      call_pango<void*>("pango_font_map_create_context", call_pango<void*>("pango_cairo_font_map_get_default"));
  PangoLayoutPtr layout{call_pango<void*>("pango_layout_new", context)};
  call_pango("g_object_unref", context);
  const std::string font_name =
      std::format("Sans {} {}px", font.weight == render::FontWeight::medium ? "Normal" : "Bold", font.size);
  void* description = call_pango<void*>("pango_font_description_from_string", font_name.c_str());
  call_pango("pango_layout_set_font_description", layout.get(), description);
  call_pango("pango_font_description_free", description);
  call_pango("pango_layout_set_text", layout.get(), text.c_str(), -1);
  return layout;
}

int measure_pango_layout(const PangoLayoutPtr& layout) {
  render::PixelSize size;
  call_pango("pango_layout_get_pixel_size", layout.get(), &size.width, &size.height);
  return std::max(1, size.width);
}

}  // namespace

std::optional<int> measure_system_text(const std::string& text, render::FontSpec font) {
  const PangoLayoutPtr layout = create_pango_layout(text, font);
  return layout ? std::optional{measure_pango_layout(layout)} : std::nullopt;
}

std::optional<render::Image> rasterise_system_text(const std::string& text, render::FontSpec font) {
  constexpr int kPangoUnitsPerPixel = 1024;
  constexpr int kCairoFormatA8 = 2;
  const PangoLayoutPtr layout = create_pango_layout(text, font);
  if (!layout) {
    return std::nullopt;
  }
  const int ascent = call_pango<int>("pango_layout_get_baseline", layout.get()) / kPangoUnitsPerPixel;
  render::Image image{{measure_pango_layout(layout), render::FontCache::get_line_height(font)},
                      render::Image::PixelFormat::alpha_mask};
  void* surface = call_pango<void*>("cairo_image_surface_create_for_data", image.pixel_data.data(), kCairoFormatA8,
                                    image.size.width, image.size.height, image.get_row_bytes());
  void* cairo = call_pango<void*>("cairo_create", surface);
  call_pango("cairo_move_to", cairo, 0.0, static_cast<double>(render::FontCache::get_baseline(font) - ascent));
  call_pango("pango_cairo_show_layout", cairo, layout.get());

  call_pango("cairo_destroy", cairo);
  call_pango("cairo_surface_destroy", surface);
  return image;
}

}  // namespace brolly::platform

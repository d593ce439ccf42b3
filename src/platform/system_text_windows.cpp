#include <windows.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <type_traits>

#include "platform/system_text.hpp"

namespace brolly::platform {
namespace {

using GdiObjectPtr = std::unique_ptr<void, decltype(&DeleteObject)>;

constexpr UINT kDrawTextFormat = DT_SINGLELINE | DT_NOPREFIX | DT_NOCLIP;

/// A line of text with a device context that has its font selected. GDI shapes the text, and takes the glyphs that
/// Segoe UI lacks from other fonts.
struct GdiTextLine {
  GdiTextLine(const std::string& text, render::FontSpec spec)
      : wide_text(std::filesystem::path{text}.wstring()),
        font(CreateFontW(-spec.size, 0, 0, 0, spec.weight == render::FontWeight::medium ? FW_NORMAL : FW_BOLD, FALSE,
                         FALSE, FALSE, DEFAULT_CHARSET, OUT_DEFAULT_PRECIS, CLIP_DEFAULT_PRECIS, ANTIALIASED_QUALITY,
                         DEFAULT_PITCH, L"Segoe UI"),
             DeleteObject) {
    SelectObject(context.get(), font.get());
    DrawTextW(context.get(), wide_text.c_str(), -1, &bounds, kDrawTextFormat | DT_CALCRECT);
  }

  [[nodiscard]] int get_width() const { return std::max(1, static_cast<int>(bounds.right)); }

  std::wstring wide_text;
  // An object can be deleted only once no device context has it selected, so these two are destroyed after `context`.
  GdiObjectPtr font;
  GdiObjectPtr bitmap{nullptr, DeleteObject};
  std::unique_ptr<std::remove_pointer_t<HDC>, decltype(&DeleteDC)> context{CreateCompatibleDC(nullptr), DeleteDC};
  RECT bounds{};
};

}  // namespace

std::optional<int> measure_system_text(const std::string& text, render::FontSpec font) {
  return GdiTextLine{text, font}.get_width();
}

std::optional<render::Image> rasterise_system_text(const std::string& text, render::FontSpec font) {
  GdiTextLine line{text, font};
  HDC context = line.context.get();
  TEXTMETRICW metrics{};
  GetTextMetricsW(context, &metrics);

  render::Image image{{line.get_width(), render::FontCache::get_line_height(font)},
                      render::Image::PixelFormat::alpha_mask};
  // A negative height puts the top row first. The pixels start black.
  const BITMAPINFO format{.bmiHeader = {sizeof(BITMAPINFOHEADER), image.size.width, -image.size.height, 1, 32, BI_RGB}};
  void* pixels = nullptr;
  line.bitmap.reset(CreateDIBSection(context, &format, DIB_RGB_COLORS, &pixels, nullptr, 0));
  if (!line.bitmap) {
    return std::nullopt;
  }
  SelectObject(context, line.bitmap.get());
  SetBkMode(context, TRANSPARENT);
  SetTextColor(context, RGB(255, 255, 255));
  OffsetRect(&line.bounds, 0, render::FontCache::get_baseline(font) - metrics.tmAscent);
  DrawTextW(context, line.wide_text.c_str(), -1, &line.bounds, kDrawTextFormat);
  GdiFlush();
  const auto* pixel = static_cast<const std::uint32_t*>(pixels);
  for (int y = 0; y < image.size.height; ++y) {
    for (std::byte& alpha : image.get_alpha_row(y).first(image.size.width)) {
      alpha = static_cast<std::byte>(*pixel++ & 0xffU);
    }
  }
  return image;
}

}  // namespace brolly::platform

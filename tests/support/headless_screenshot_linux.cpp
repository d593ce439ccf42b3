// The Windows dependencies have no libpng.

#include <png.h>

#include <thread>

#include "app/app.hpp"
#include "support/headless_driver.hpp"

namespace brolly::test {

void HeadlessDriver::save_screenshot(const std::filesystem::path& png_path) {
  for (render_pixels(); get_app().has_texture_previews(); render_pixels()) {
    std::this_thread::sleep_for(5ms);
  }
  std::vector<std::uint32_t> opaque_pixels = render_pixels();
  for (std::uint32_t& pixel : opaque_pixels) {
    pixel |= 0xff000000U;
  }
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(size_.width),
                  .height = static_cast<png_uint_32>(size_.height),
                  .format = PNG_FORMAT_BGRA,
                  .flags = PNG_IMAGE_FLAG_FAST};
  if (png_image_write_to_file(&image, png_path.c_str(), 0, opaque_pixels.data(), 0, nullptr) == 0) {
    throw std::runtime_error("cannot write " + png_path.string() + ": " + image.message);
  }
}

}  // namespace brolly::test

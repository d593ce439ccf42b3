#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <vector>

#include "core/translations.hpp"
#include "render/canvas.hpp"
#include "render/font_cache.hpp"
#include "support/headless_driver.hpp"

namespace brolly::test {

/// Describes each text on `canvas` that is clipped, shrunk or elided, overlaps another, or lacks a glyph, and each
/// label that a button left out.
[[nodiscard]] std::vector<std::string> find_text_faults(const render::Canvas& canvas, render::FontCache& fonts);

/// Remembers the sizes of the texts that were drawn without larger text, to compare them with the sizes with it.
class TextGrowthChecker {
 public:
  void record_normal_sizes(const render::Canvas& canvas);
  /// Describes each text on `canvas`, other than artwork, that has less than 130% of its normal size.
  [[nodiscard]] std::vector<std::string> find_faults(const render::Canvas& canvas);

 private:
  /// By the whole label or paragraph.
  std::map<std::string, std::vector<render::DrawnText>> normal_texts_;
  /// The largest size that each text has had with larger text.
  std::map<std::string, int> max_larger_sizes_;
};

/// Draws the driver's screen in every language, at 480×480, 640×480 and 1280×720, with larger text on and off, and
/// collects the faults of its text. It rasterises nothing, unless BROLLY_SCREENSHOTS names a directory for sample
/// pictures. BROLLY_LANGUAGES, such as "en de", limits the languages.
class LayoutChecker {
 public:
  explicit LayoutChecker(HeadlessDriver& driver);

  /// Like HeadlessDriver::relaunch, and keeps the new app from rasterising.
  void relaunch(const Arguments& arguments);
  /// `name` identifies the screen in faults. Afterwards the driver has its own language and size again.
  void check_screen(const std::string& name);
  /// Checks every page that the mouse wheel reaches, and returns to the first.
  void check_pages(const std::string& name);

  /// Returns one line for each fault, with the configurations that have it.
  [[nodiscard]] std::string format_faults() const;

 private:
  void check_configurations(const std::string& name, bool has_pages);
  void check_frame(const render::Canvas& canvas, const Translations& language, TextGrowthChecker& growth_checker,
                   const std::string& configuration);
  void save_screenshot(const std::string& file_stem);

  HeadlessDriver& driver_;
  render::FontCache fonts_;
  std::vector<Translations> languages_;
  /// The configurations of each fault.
  std::map<std::string, std::vector<std::string>> faults_;
};

}  // namespace brolly::test

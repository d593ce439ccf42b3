#include <algorithm>
#include <array>
#include <cmath>
#include <format>
#include <ranges>
#include <span>
#include <string_view>

#include "app/app.hpp"
#include "core/parsing.hpp"
#include "platform/environment.hpp"
#include "platform/translations.hpp"
#include "support/layout_checker.hpp"

namespace brolly::test {
namespace {

using render::DrawnText;

constexpr render::PixelSize kSmallWindow{480, 480};
/// The games have a third layout at this size.
constexpr render::PixelSize kSidebarWindow{640, 480};
constexpr render::PixelSize kDefaultWindow{1280, 720};
constexpr int kMinLargerTextPercent = 130;
/// Text of which more than this is covered is not meant to be read.
constexpr float kHiddenFraction = 0.9F;
/// The labels of the buttons that are designed to show only their icons.
constexpr std::array<std::string_view, 2> kIconButtonLabels{"Previous move", "Next move"};
/// The labels of the games' toolbars, which may fall back to their icons with larger text in a small window.
constexpr std::array<std::string_view, 10> kToolbarLabels{"Undo",    "Redo",    "Hint", "Autoplay", "Stop",
                                                          "Restart", "Puzzles", "Map",  "Modes",    "Pause"};

const std::string& get_whole_text(const DrawnText& text) { return text.paragraph.empty() ? text.text : text.paragraph; }

float get_overlap_area(Rect first, Rect second) {
  return std::max(0.0F, std::min(first.get_right(), second.get_right()) - std::max(first.x, second.x)) *
         std::max(0.0F, std::min(first.get_bottom(), second.get_bottom()) - std::max(first.y, second.y));
}

/// Returns the fraction of `text` that the nearly opaque rectangles drawn after it cover.
float get_covered_fraction(const render::Canvas& canvas, const DrawnText& text) {
  const float scale = canvas.get_pixel_size();
  float area = 0;
  for (const render::DrawCommand& command : std::span{canvas.get_draw_list()}.subspan(text.command_index)) {
    if (command.image == nullptr && command.colour.alpha > 200) {
      const auto [x, y, width, height] = command.bounds;
      area += get_overlap_area(text.bounds, {static_cast<float>(x) * scale, static_cast<float>(y) * scale,
                                             static_cast<float>(width) * scale, static_cast<float>(height) * scale});
    }
  }
  return area / (text.bounds.width * text.bounds.height);
}

bool is_hidden(const render::Canvas& canvas, const DrawnText& text) {
  return get_covered_fraction(canvas, text) > kHiddenFraction;
}

/// Includes the descenders of Latin letters and the full height of Chinese characters.
Rect get_ink_bounds(const render::Canvas& canvas, const DrawnText& text) {
  return text.bounds.inset(canvas.get_pixel_size(),
                           -0.1F * static_cast<float>(text.font_size) * canvas.get_pixel_size());
}

/// Text may shrink to 85% of its size, and large text to that of body text. Larger text raises both limits.
bool is_too_small(const render::Canvas& canvas, const DrawnText& text) {
  const float body_size = text.is_artwork ? 11 : 15 * canvas.get_text_scale();
  const float min_size =
      std::min(0.85F * static_cast<float>(text.preferred_font_size), body_size / canvas.get_pixel_size());
  return text.font_size < static_cast<int>(min_size);
}

/// An ellipsis after a word is a part of the message, and one inside a word replaces text.
bool is_elided(const std::string& text) { return text.contains("…") && !text.ends_with("…"); }

/// Returns the first run of three or more lower-case ASCII letters in `text` that no translation in `russian` has.
std::string find_english_word(const std::string& text, const Translations& russian) {
  const auto is_native_name = [&](const Locale& locale) { return locale.native_name == text; };
  const auto is_letter = [](char character) { return character >= 'a' && character <= 'z'; };
  // Paths, and SQLite's description of an error, are shown as they are.
  const bool is_verbatim = text.contains("/home") || text.contains("brolly") || text.contains("database");
  if (is_verbatim || std::ranges::any_of(get_locales(), is_native_name)) {
    return {};
  }
  for (const auto run :
       text | std::views::chunk_by([&](char left, char right) { return is_letter(left) && is_letter(right); })) {
    const std::string_view word{run};
    const auto has_word = [&](const Translations::Message& message) { return message.forms.contains(word); };
    if (word.size() >= 3 && std::ranges::none_of(russian.get_messages(), has_word)) {
      return std::string{word};
    }
  }
  return {};
}

std::string join_drawn_texts(const render::Canvas& canvas) {
  return join(canvas.get_drawn_texts() | std::views::transform(&DrawnText::text), "\n");
}

}  // namespace

std::vector<std::string> find_text_faults(const render::Canvas& canvas, render::FontCache& fonts) {
  std::vector<std::string> faults;
  std::vector<const DrawnText*> visible_texts;
  for (const DrawnText& text : canvas.get_drawn_texts()) {
    const float covered_fraction = get_covered_fraction(canvas, text);
    if (covered_fraction > kHiddenFraction) {
      continue;
    }
    if (text.is_clipped || (covered_fraction > 0.1F && !text.is_artwork) || is_elided(text.text)) {
      faults.push_back("clipped: " + text.text);
    }
    if (is_too_small(canvas, text)) {
      faults.push_back(std::format("shrunk to {}%: {}", 100 * text.font_size / text.preferred_font_size, text.text));
    }
    if (!fonts.has_glyphs(text.text)) {
      faults.push_back("missing glyph: " + text.text);
    }
    for (const DrawnText* other : visible_texts) {
      // A shadow or an outline repeats its text.
      const bool is_shadow = other->text == text.text && std::abs(other->bounds.x - text.bounds.x) < 8;
      if (!is_shadow && get_overlap_area(get_ink_bounds(canvas, text), get_ink_bounds(canvas, *other)) > 0) {
        faults.push_back(std::format("overlap: {} | {}", other->text, text.text));
      }
    }
    visible_texts.push_back(&text);
  }
  for (const LocalisedText& label : canvas.get_omitted_labels()) {
    const std::string english = label.to_english();
    const bool is_cramped =
        canvas.has_larger_text() && canvas.get_bounds().width < static_cast<float>(kDefaultWindow.width);
    if (!std::ranges::contains(kIconButtonLabels, english) &&
        !(is_cramped && std::ranges::contains(kToolbarLabels, english))) {
      faults.push_back("omitted label: " + english);
    }
  }
  return faults;
}

void TextGrowthChecker::record_normal_sizes(const render::Canvas& canvas) {
  for (const DrawnText& text : canvas.get_drawn_texts()) {
    if (!text.is_artwork) {
      normal_texts_[get_whole_text(text)].push_back(text);
    }
  }
}

std::vector<std::string> TextGrowthChecker::find_faults(const render::Canvas& canvas) {
  for (const DrawnText& text : canvas.get_drawn_texts()) {
    int& max_size = max_larger_sizes_[get_whole_text(text)];
    max_size = std::max(max_size, text.font_size);
  }
  std::vector<std::string> faults;
  for (const DrawnText& text : canvas.get_drawn_texts()) {
    // Text that only larger text shows is compared with the normal size of its style.
    int normal_size = 100 * text.preferred_font_size / kMinLargerTextPercent;
    if (const auto found = normal_texts_.find(get_whole_text(text)); found != normal_texts_.end()) {
      // Where the same text has several styles, the nearest one corresponds.
      normal_size = std::ranges::min(found->second, {}, [&](const DrawnText& normal_text) {
                      return std::abs(normal_text.preferred_font_size - normal_size);
                    }).font_size;
    }
    const int percent = 100 * text.font_size / normal_size;
    // A text can be repeated in a smaller style, as a level's tip is in the sidebar.
    const bool is_repetition = text.font_size == text.preferred_font_size &&
                               100 * max_larger_sizes_[get_whole_text(text)] >= kMinLargerTextPercent * normal_size;
    if (percent < kMinLargerTextPercent && !is_repetition && !text.is_artwork && !is_hidden(canvas, text)) {
      faults.push_back(std::format("enlarged to only {}%: {}", percent, get_whole_text(text)));
    }
  }
  return faults;
}

LayoutChecker::LayoutChecker(HeadlessDriver& driver) : driver_(driver) {
  const std::string selected_codes = platform::get_environment_variable("BROLLY_LANGUAGES");
  for (const Locale& locale : get_locales()) {
    if (selected_codes.empty() || selected_codes.contains(locale.code)) {
      languages_.push_back(platform::load_translations(locale.code));
    }
  }
}

void LayoutChecker::relaunch(const Arguments& arguments) {
  driver_.relaunch(arguments);
  driver_.get_app().get_context().text_layout.set_layout_only(true);
}

void LayoutChecker::check_screen(const std::string& name) { check_configurations(name, false); }

void LayoutChecker::check_pages(const std::string& name) { check_configurations(name, true); }

void LayoutChecker::check_configurations(const std::string& name, bool has_pages) {
  const render::PixelSize initial_size = driver_.get_size();
  render::TextLayoutEngine& text_layout = driver_.get_app().get_context().text_layout;
  // By window width and language.
  std::map<std::pair<int, std::string_view>, TextGrowthChecker> growth_checkers;
  const auto turn_page = [&](int step) {
    driver_.send_input(Scroll{step});
    driver_.advance_time(500ms, 100ms);
  };
  const auto check_languages = [&](const std::string& page_name, render::PixelSize size, bool has_larger_text) {
    for (const Translations& language : languages_) {
      const std::string_view code = language.get_locale().code;
      const std::string configuration =
          std::format("{}-{}-{}{}", page_name, code, size.width, has_larger_text ? "L" : "");
      text_layout.set_translations(language);
      check_frame(driver_.draw_frame(), language, growth_checkers[{size.width, code}], configuration);
      if (has_larger_text && size == kSmallWindow ? code == "de" || code == "zh_CN" : has_larger_text && code == "ru") {
        save_screenshot(configuration);
      }
    }
    text_layout.set_translations({});
  };

  for (const bool has_larger_text : {false, true}) {
    driver_.update_settings([&](app::Settings& settings) { settings.has_larger_text = has_larger_text; });
    for (const render::PixelSize size : {kSmallWindow, kSidebarWindow, kDefaultWindow}) {
      driver_.resize(size);
      driver_.advance_time(1us);
      if (!has_pages) {
        check_languages(name, size, has_larger_text);
        continue;
      }
      // Turns in the direction `step` until the page stays the same.
      const auto visit_pages = [&](int step, const auto& visit_page) {
        std::string previous_text;
        for (std::string text; (text = join_drawn_texts(driver_.draw_frame())) != previous_text; turn_page(step)) {
          previous_text = text;
          visit_page();
        }
      };
      int page_number = 0;
      visit_pages(-1, [] {});
      visit_pages(1, [&] { check_languages(std::format("{}.{}", name, ++page_number), size, has_larger_text); });
      visit_pages(-1, [] {});
    }
  }
  driver_.update_settings([](app::Settings& settings) { settings.has_larger_text = false; });
  driver_.resize(initial_size);
}

void LayoutChecker::check_frame(const render::Canvas& canvas, const Translations& language,
                                TextGrowthChecker& growth_checker, const std::string& configuration) {
  std::vector<std::string> faults = find_text_faults(canvas, fonts_);
  if (canvas.has_larger_text()) {
    faults.append_range(growth_checker.find_faults(canvas));
  } else {
    growth_checker.record_normal_sizes(canvas);
  }
  for (const DrawnText& text : canvas.get_drawn_texts()) {
    if (language.get_locale().code == "ru" && !find_english_word(text.text, language).empty()) {
      faults.push_back("untranslated: " + text.text);
    }
  }
  for (const std::string& fault : faults) {
    faults_[fault].push_back(configuration);
  }
}

void LayoutChecker::save_screenshot(const std::string& file_stem) {
  if (const std::string directory = platform::get_environment_variable("BROLLY_SCREENSHOTS"); !directory.empty()) {
    render::TextLayoutEngine& text_layout = driver_.get_app().get_context().text_layout;
    text_layout.set_layout_only(false);
    driver_.save_screenshot(std::filesystem::path{directory} / (file_stem + ".png"));
    text_layout.set_layout_only(true);
  }
}

std::string LayoutChecker::format_faults() const {
  std::vector<std::string> lines;
  lines.reserve(faults_.size());
  for (const auto& [fault, configurations] : faults_) {
    lines.push_back(std::format("{} ({}×) {}\n", configurations.back(), configurations.size(), fault));
  }
  std::ranges::sort(lines);
  return join(lines, "");
}

}  // namespace brolly::test

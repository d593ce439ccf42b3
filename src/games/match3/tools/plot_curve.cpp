// Measures Zoo Swap's difficulty curve on seeds that tuning does not use, checks it, and writes it as an SVG chart.

#include <CLI/CLI.hpp>

#include <array>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <format>
#include <fstream>
#include <print>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "games/match3/ai/difficulty_curve.hpp"
#include "games/match3/ai/level_difficulty.hpp"

namespace brolly::match3 {
namespace {

using Curve = std::vector<CurvePoint>;
/// In the order of kSkills.
using Curves = std::array<Curve, kSkills.size()>;

constexpr int kChartWidth = 960;
constexpr int kChartHeight = 440;
constexpr int kPlotLeft = 58;
constexpr int kPlotTop = 84;
constexpr int kPlotHeight = 290;
constexpr double kLevelWidth = 9.8;

constexpr std::array kSkillColours{"#d9482b", "#3d86c6", "#8a8f9c"};
constexpr std::array<std::string_view, kWorldCount> kWorldLabels{"Meadow", "Pond",  "Savannah", "Aviary", "Snowfield",
                                                                 "Jungle", "River", "Warren",   "Nursery"};

double get_x(double level_number) { return kPlotLeft + (level_number - 0.5) * kLevelWidth; }
double get_y(double win_rate) { return kPlotTop + (1 - win_rate) * kPlotHeight; }

std::string format_label(double x, double y, std::string_view text, std::string_view attributes = "") {
  return std::format("<text x='{:.1f}' y='{:.1f}' {}>{}</text>\n", x, y, attributes, text);
}

std::string format_marker(double x, double y) {
  return std::format("<circle cx='{:.1f}' cy='{:.1f}' r='4' fill='#22252e'/>\n", x, y);
}

std::string format_axes() {
  std::string svg;
  for (int world_index = 0; world_index < kWorldCount; ++world_index) {
    const int first_level = kFirstLevelNumbers.at(world_index);
    const int level_count = kFirstLevelNumbers.at(world_index + 1) - first_level;
    const double left = get_x(first_level - 0.5);
    const double width = level_count * kLevelWidth;
    svg += std::format("<rect x='{:.1f}' y='{}' width='{:.1f}' height='{}' fill='{}'/>\n", left, kPlotTop, width,
                       kPlotHeight, world_index % 2 == 0 ? "#f1f3f6" : "#fafbfc");
    svg += format_label(left + width / 2, get_y(0) + 22, kWorldLabels.at(world_index), "text-anchor='middle'");
    svg +=
        format_label(left + width / 2, get_y(0) + 40, std::format("{}–{}", first_level, first_level + level_count - 1),
                     "text-anchor='middle' fill='#6b7180'");
  }
  for (int percent = 0; percent <= 100; percent += 25) {
    const double y = get_y(percent / 100.0);
    svg += std::format("<path d='M{} {}H{:.1f}' stroke='#d3d7df'/>\n", kPlotLeft, y, get_x(kLevelCount + 0.5));
    svg += format_label(kPlotLeft - 8, y + 4, std::format("{}%", percent), "text-anchor='end'");
  }
  return svg;
}

/// Includes the skill's entry in the legend.
std::string format_series(const Curve& curve, Skill skill) {
  const int skill_index = std::to_underlying(skill);
  const int legend_x = 590 + 86 * skill_index;
  std::string path = std::format("M{} 57h18", legend_x);
  for (const auto& [index, point] : std::views::enumerate(curve)) {
    path += std::format("{}{:.1f} {:.1f}", index == 0 ? 'M' : 'L', get_x(static_cast<double>(index + 1)),
                        get_y(point.win_rate));
  }
  return std::format("<path d='{}' fill='none' stroke='{}' stroke-width='{}' stroke-linejoin='round'/>\n", path,
                     kSkillColours.at(skill_index), skill == Skill::casual ? 2.5 : 1.3) +
         format_label(legend_x + 23, 61, get_skill_id(skill));
}

std::string format_chart(const Curves& curves, int game_count) {
  std::string svg = std::format(
      "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {0} {1}' font-family='sans-serif' font-size='13' "
      "fill='#22252e'>\n<rect width='{0}' height='{1}' fill='#fff'/>\n",
      kChartWidth, kChartHeight);
  svg += format_label(kPlotLeft, 36, "Games won on each level, bot-rated", "font-size='20' font-weight='bold'");
  svg += format_label(kPlotLeft, 61,
                      std::format("Seeds 1 to {}, which were not used in tuning. No boosters.", game_count));
  svg += format_axes();
  for (const auto& [curve, skill] : std::views::zip(curves, kSkills) | std::views::reverse) {
    svg += format_series(curve, skill);
  }
  for (const auto& [index, point] : std::views::enumerate(curves.front())) {
    svg += point.is_hard ? format_marker(get_x(static_cast<double>(index + 1)), get_y(point.win_rate)) : "";
  }
  return svg + format_marker(856, 57) + format_label(866, 61, "hard level") + "</svg>\n";
}

void print_world_means(const Curves& curves) {
  for (const auto& [label, bounds] : std::views::zip(kWorldLabels, kFirstLevelNumbers | std::views::pairwise)) {
    const auto [first_level, end_level] = bounds;
    std::print("{:<10}", label);
    for (const auto& [curve, skill] : std::views::zip(curves, kSkills)) {
      std::print("  {} {:5.1f}%", get_skill_id(skill),
                 100 * compute_mean_win_rate(std::span{curve}.subspan(first_level - 1, end_level - first_level)));
    }
    std::println("  casual attempts so far {:.0f}",
                 sum_expected_attempts(std::span{curves.front()}.first(end_level - 1)));
  }
}

int plot_curve(int argc, char** argv) {
  CLI::App app{"Charts the win rates of Zoo Swap's built-in levels. Exits with 1 if they miss a requirement."};
  std::filesystem::path assets_directory;
  std::filesystem::path output_path;
  int game_count = 500;
  app.add_option("assets", assets_directory, "The assets directory")->required();
  app.add_option("output", output_path, "The SVG file to write")->required();
  app.add_option("--games", game_count, "Games per level and skill, with seeds from 1")->check(CLI::Range(1, 100'000));
  CLI11_PARSE(app, argc, argv);

  Curves curves;
  for (const auto& [curve, skill] : std::views::zip(curves, kSkills)) {
    curve = measure_curve(assets_directory, skill, game_count);
  }
  std::ofstream file;
  file.exceptions(std::ios::failbit | std::ios::badbit);
  file.open(output_path);
  file << format_chart(curves, game_count) << std::flush;

  print_world_means(curves);
  const std::vector<std::string> violations = list_curve_violations(curves.front());
  for (const std::string& violation : violations) {
    std::println(stderr, "{}", violation);
  }
  return violations.empty() ? 0 : 1;
}

}  // namespace
}  // namespace brolly::match3

int main(int argc, char** argv) {
  try {
    return brolly::match3::plot_curve(argc, argv);
  } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
  }
}

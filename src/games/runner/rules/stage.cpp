#include "games/runner/rules/stage.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <utility>

#include "core/assets.hpp"
#include "core/field_line.hpp"
#include "core/input_error.hpp"
#include "core/parsing.hpp"
#include "core/typed_text.hpp"

namespace brolly::runner {
namespace {

constexpr std::size_t kMaxStageNameLength = 60;

enum class StageKey : std::uint8_t { name, district, pace, style, power_up, segments };
constexpr auto kStageKeyNames =
    std::to_array<std::string_view>({"name", "district", "pace", "style", "power-up", "segments"});

void append_segments(Stage& stage, std::string_view line) {
  for (const std::string_view name : split(line, ',')) {
    if (name.empty()) {
      continue;
    }
    const SegmentId id = parse_segment_name(to_lower_case(name));
    const SegmentTemplate& segment = get_segment_template(id);
    if (segment.elements.front().kind != ElementKind::gap) {
      throw InputError(std::format("the segment {} can only start a run", quote(name)));
    }
    stage.segments.push_back(id);
    stage.goals.ruby_count += segment.count_elements(ElementKind::ruby);
  }
}

/// Returns the line's key.
StageKey parse_stage_field(Stage& stage, std::string_view line) {
  const std::optional<FieldLine> field = split_field_line(line);
  if (!field) {
    throw InputError(std::format("expected 'key: value', not {}", quote(line)));
  }
  const auto key = static_cast<StageKey>(parse_choice(field->key, kStageKeyNames, "the key"));
  const std::string value = normalise_characters(field->value);
  switch (key) {
    case StageKey::name: stage.name = parse_player_text(field->value, kMaxStageNameLength); break;
    case StageKey::district: stage.district = kDistricts[parse_choice(value, kDistrictIds, "the district")]; break;
    case StageKey::pace:
      stage.head_start_metres = static_cast<int>(parse_number(value, 0, kMaxHeadStartMetres, "the pace"));
      break;
    case StageKey::style:
      stage.goals.style_score = static_cast<int>(parse_number(value, 0, kMaxStyleGoal, "the style score"));
      break;
    case StageKey::power_up: stage.power_up = kPowerUps[parse_choice(value, kPowerUpIds, "the power-up")]; break;
    case StageKey::segments: append_segments(stage, value); break;
  }
  return key;
}

}  // namespace

Stage parse_stage(std::string_view text) {
  if (text.size() > kMaxStageFileBytes) {
    throw InputError(std::format("the stage file has {} bytes; the limit is {}", text.size(), kMaxStageFileBytes));
  }
  Stage stage;
  std::vector<StageKey> keys;
  for (int line_number = 1; const std::string_view raw_line : split(text, '\n')) {
    call_with_line_number(line_number, [&] {
      if (const std::string_view line = trim(raw_line.substr(0, raw_line.find('#')));
          std::ranges::contains(keys, StageKey::segments)) {
        append_segments(stage, normalise_characters(line));
      } else if (!line.empty()) {
        keys.push_back(parse_stage_field(stage, line));
        if (std::ranges::count(keys, keys.back()) > 1) {
          throw InputError(std::format(R"("{}:" is given twice)", kStageKeyNames.at(std::to_underlying(keys.back()))));
        }
      }
    });
    ++line_number;
  }
  if (stage.segments.empty() || stage.segments.size() > kMaxStageSegmentCount) {
    throw InputError(
        std::format("a stage must have 1 to {} segments, not {}", kMaxStageSegmentCount, stage.segments.size()));
  }
  return stage;
}

Stage load_stage(const std::filesystem::path& assets_directory, int stage_number) {
  return parse_text_asset(assets_directory / "runner" / "levels" / std::format("{:02}.txt", stage_number),
                          kMaxStageFileBytes, parse_stage);
}

}  // namespace brolly::runner

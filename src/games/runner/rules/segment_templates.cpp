#include "games/runner/rules/segment_templates.hpp"

#include <algorithm>
#include <format>
#include <optional>

#include "core/input_error.hpp"
#include "core/parsing.hpp"
#include "games/runner/rules/segment_tables.hpp"

namespace brolly::runner {
namespace {

/// Returns the district whose own mechanic `kind` is.
std::optional<District> get_home_district(ElementKind kind) {
  using enum ElementKind;
  switch (kind) {
    case pitched: return District::old_town;
    case awning: return District::market;
    case cable:
    case crate: return District::docks;
    case carriage:
    case signal: return District::railway;
    case blowing_vent:
    case idle_vent:
    case stack_vent: return District::factories;
    case balloon:
    case lifting_balloon: return District::fair;
    default: return std::nullopt;
  }
}

/// The common obstacles are spread over the first round, so that each district adds one or two.
District get_first_district(ElementKind kind) {
  using enum ElementKind;
  switch (kind) {
    case skylight:
    case crows: return District::market;
    case crumbling: return District::docks;
    case updraught: return District::railway;
    case airship: return District::factories;
    default: return District::old_town;
  }
}

bool is_hazard(ElementKind kind) {
  using enum ElementKind;
  return std::ranges::contains(
      std::array{crumbling, chimney, vane, washing, skylight, blowing_vent, crows, airship, crate, signal}, kind);
}

void derive_traits(SegmentTemplate& segment) {
  for (const SegmentElement& element : segment.elements) {
    segment.district_mask |= get_home_district(element.kind).transform(get_district_bit).value_or(0);
    segment.first_district = std::max(segment.first_district, get_first_district(element.kind));
    segment.has_hazard = segment.has_hazard || is_hazard(element.kind);
    if (element.kind == ElementKind::gap || element.kind == ElementKind::pitched) {
      segment.rise_centimetres += element.kind == ElementKind::gap ? element.centimetres : element.end_centimetres;
    }
  }
}

std::vector<SegmentTemplate> make_segment_templates() {
  std::vector<SegmentTemplate> templates;
  const auto append_table = [&](elements::SegmentTable table, SegmentRole role) {
    for (SegmentTemplate& segment : table) {
      segment.role = role;
      derive_traits(segment);
      templates.push_back(std::move(segment));
    }
  };
  append_table(elements::make_scripted_segments(), SegmentRole::scripted);
  append_table(elements::make_rest_segments(), SegmentRole::rest);
  append_table(elements::make_common_segments(), SegmentRole::challenge);
  append_table(elements::make_district_segments(), SegmentRole::challenge);
  append_table(elements::make_mixed_segments(), SegmentRole::challenge);
  append_table(elements::make_route_segments(), SegmentRole::route);
  return templates;
}

}  // namespace

int SegmentTemplate::count_elements(ElementKind kind) const {
  return static_cast<int>(std::ranges::count(elements, kind, &SegmentElement::kind));
}

const std::vector<SegmentTemplate>& get_segment_templates() {
  static const std::vector<SegmentTemplate> templates = make_segment_templates();
  return templates;
}

const SegmentTemplate& get_segment_template(SegmentId id) { return get_segment_templates()[std::to_underlying(id)]; }

SegmentId parse_segment_name(std::string_view name) {
  const std::vector<SegmentTemplate>& templates = get_segment_templates();
  const auto found = std::ranges::find(templates, name, &SegmentTemplate::name);
  if (found == templates.end()) {
    throw InputError(std::format("there is no segment {}", quote(name)));
  }
  return static_cast<SegmentId>(found - templates.begin());
}

}  // namespace brolly::runner

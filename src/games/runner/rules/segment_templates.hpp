#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "games/runner/rules/district.hpp"
#include "games/runner/rules/segment_element.hpp"

namespace brolly::runner {

enum class SegmentRole : std::uint8_t {
  challenge,
  /// A challenge with a safe low route and a high route.
  route,
  rest,
  /// Used only by name: in an opening, at a landmark or in a stage.
  scripted,
};

/// A course section that ends with a level roof. All but a run's first start with a gap.
struct SegmentTemplate {
  /// Stored in saves and stage files.
  std::string_view name;
  /// The generator only picks the template where get_difficulty is at least this.
  int min_difficulty = 0;
  std::vector<SegmentElement> elements;

  // get_segment_templates derives these.
  SegmentRole role = SegmentRole::challenge;
  /// The get_district_bit of each district whose own mechanic it has.
  int district_mask = 0;
  /// The earliest district of the first round in which all its other obstacles occur.
  District first_district = District::old_town;
  bool has_hazard = false;
  /// The height of its last roof relative to the roof before it.
  int rise_centimetres = 0;

  [[nodiscard]] int count_elements(ElementKind kind) const;
};

/// An index into get_segment_templates.
enum class SegmentId : std::uint16_t {};

[[nodiscard]] constexpr int get_district_bit(District district) { return 1 << std::to_underlying(district); }

[[nodiscard]] const std::vector<SegmentTemplate>& get_segment_templates();
[[nodiscard]] const SegmentTemplate& get_segment_template(SegmentId id);
/// Throws InputError unless a template has `name`.
[[nodiscard]] SegmentId parse_segment_name(std::string_view name);

}  // namespace brolly::runner

#include "render/kerning_table.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

// The numbers are the byte offsets of fields in the OpenType specification's "GPOS" and "Common Table Formats".
namespace brolly::render {
namespace {

constexpr unsigned kPairAdjustmentLookupType = 2;
constexpr unsigned kXAdvanceValueFormat = 4;
/// A first glyph, a last glyph and a value.
constexpr std::size_t kRangeRecordSize = 6;

}  // namespace

KerningTable::KerningTable(std::vector<std::uint8_t> gpos_bytes) : bytes_(std::move(gpos_bytes)) {
  constexpr unsigned kMaxListLength = 64;
  const auto list_indices = [&](std::size_t length_offset) {
    return std::views::iota(0UZ, std::min(read_uint16(length_offset), kMaxListLength));
  };
  const std::size_t lookup_list = follow_offset(0, 8);
  for (const std::size_t lookup_index : list_indices(lookup_list)) {
    const std::size_t lookup = follow_offset(lookup_list, 2 + 2 * lookup_index);
    for (const std::size_t subtable_index : list_indices(lookup + 4)) {
      const std::size_t subtable = follow_offset(lookup, 6 + 2 * subtable_index);
      if (read_uint16(lookup) == kPairAdjustmentLookupType && read_uint16(subtable + 4) == kXAdvanceValueFormat &&
          read_uint16(subtable + 6) == 0) {
        subtables_.push_back(subtable);
      }
    }
  }
}

int KerningTable::get_adjustment(unsigned left_glyph, unsigned right_glyph) const {
  for (const std::size_t subtable : subtables_) {
    if (const std::optional<std::size_t> offset = find_pair(subtable, left_glyph, right_glyph)) {
      return static_cast<std::int16_t>(read_uint16(*offset));
    }
  }
  return 0;
}

unsigned KerningTable::read_uint16(std::size_t offset) const {
  return offset + 1 < bytes_.size() ? bytes_[offset] * 256U + bytes_[offset + 1] : 0;
}

std::optional<std::size_t> KerningTable::find_record(std::size_t array, std::size_t record_size, unsigned glyph) const {
  const auto get_offset = [&](unsigned index) { return array + 2 + index * record_size; };
  const auto indices = std::views::iota(0U, read_uint16(array));
  const auto next =
      std::ranges::upper_bound(indices, glyph, {}, [&](unsigned index) { return read_uint16(get_offset(index)); });
  return next == indices.begin() ? std::nullopt : std::optional{get_offset(next[-1])};
}

std::optional<unsigned> KerningTable::find_coverage_index(std::size_t coverage, unsigned glyph) const {
  if (read_uint16(coverage) == 1) {
    const std::optional<std::size_t> record = find_record(coverage + 2, 2, glyph);
    return record && read_uint16(*record) == glyph ? std::optional{static_cast<unsigned>(*record - coverage - 4) / 2}
                                                   : std::nullopt;
  }
  const std::optional<std::size_t> range = find_record(coverage + 2, kRangeRecordSize, glyph);
  return range && glyph <= read_uint16(*range + 2)
             ? std::optional{read_uint16(*range + 4) + glyph - read_uint16(*range)}
             : std::nullopt;
}

unsigned KerningTable::get_glyph_class(std::size_t class_definition, unsigned glyph) const {
  if (read_uint16(class_definition) == 1) {
    const unsigned index = glyph - read_uint16(class_definition + 2);
    return index < read_uint16(class_definition + 4) ? read_uint16(class_definition + 6 + 2UZ * index) : 0;
  }
  const std::optional<std::size_t> range = find_record(class_definition + 2, kRangeRecordSize, glyph);
  return range && glyph <= read_uint16(*range + 2) ? read_uint16(*range + 4) : 0;
}

std::optional<std::size_t> KerningTable::find_pair(std::size_t subtable, unsigned left_glyph,
                                                   unsigned right_glyph) const {
  const std::optional<unsigned> coverage_index = find_coverage_index(follow_offset(subtable, 2), left_glyph);
  if (!coverage_index) {
    return std::nullopt;
  }
  // Format 1 lists pairs of glyphs, and format 2 is a matrix of glyph classes.
  if (read_uint16(subtable) == 1) {
    const std::optional<std::size_t> record =
        find_record(follow_offset(subtable, 10 + 2UZ * *coverage_index), 4, right_glyph);
    return record && read_uint16(*record) == right_glyph ? std::optional{*record + 2} : std::nullopt;
  }
  const std::size_t row = get_glyph_class(follow_offset(subtable, 8), left_glyph);
  const std::size_t column = get_glyph_class(follow_offset(subtable, 10), right_glyph);
  return subtable + 16 + 2 * (row * read_uint16(subtable + 14) + column);
}

}  // namespace brolly::render

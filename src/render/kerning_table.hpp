#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

namespace brolly::render {

/// The pair adjustments in an OpenType font's GPOS table, which FreeType does not read. HarfBuzz does, but loading it
/// costs 1.8 MB, and neither Latin nor Chinese text needs any other shaping.
class KerningTable {
 public:
  KerningTable() = default;
  /// Malformed `gpos_bytes` give wrong adjustments, but are never read out of bounds.
  explicit KerningTable(std::vector<std::uint8_t> gpos_bytes);

  /// Returns the change to the advance of `left_glyph` when `right_glyph` follows it, in font units.
  [[nodiscard]] int get_adjustment(unsigned left_glyph, unsigned right_glyph) const;

 private:
  /// Returns the big-endian 16-bit value at `offset`, or 0 beyond the end.
  [[nodiscard]] unsigned read_uint16(std::size_t offset) const;
  /// Returns the offset of the table that the field at `table + field` refers to.
  [[nodiscard]] std::size_t follow_offset(std::size_t table, std::size_t field) const {
    return table + read_uint16(table + field);
  }
  /// Searches the sorted array whose length is at `array`. Returns the offset of the last record whose first value is
  /// at most `glyph`.
  [[nodiscard]] std::optional<std::size_t> find_record(std::size_t array, std::size_t record_size,
                                                       unsigned glyph) const;
  [[nodiscard]] std::optional<unsigned> find_coverage_index(std::size_t coverage, unsigned glyph) const;
  [[nodiscard]] unsigned get_glyph_class(std::size_t class_definition, unsigned glyph) const;
  /// Returns the offset of the pair's adjustment, if `subtable` has one.
  [[nodiscard]] std::optional<std::size_t> find_pair(std::size_t subtable, unsigned left_glyph,
                                                     unsigned right_glyph) const;

  std::vector<std::uint8_t> bytes_;
  /// The offsets of the PairPos subtables that adjust only the first glyph's horizontal advance.
  std::vector<std::size_t> subtables_;
};

}  // namespace brolly::render

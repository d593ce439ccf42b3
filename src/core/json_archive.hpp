#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "core/json.hpp"
#include "core/parsing.hpp"
#include "core/random.hpp"

namespace brolly {

/// A cursor on a JSON value that either writes or reads it, so that a type lists its fields and their bounds once:
///
///     void visit_fields(JsonArchive archive, Coin& coin) { archive["x"].visit_int(coin.x, 0, kMaxX); }
///
/// Reading throws InputError, which names the key, for a value that is missing, of another type or out of bounds.
class JsonArchive {
 public:
  using Scalar = std::variant<bool, std::int64_t, double, std::string>;

  [[nodiscard]] static JsonArchive for_writing(Json& json) { return {&json, &json, {}}; }
  [[nodiscard]] static JsonArchive for_reading(const Json& json) { return {&json, nullptr, {}}; }

  [[nodiscard]] bool is_reading() const { return output_ == nullptr; }

  /// Returns a cursor on a member of this object. `key` must outlive it.
  [[nodiscard]] JsonArchive operator[](std::string_view key) const;

  void visit_bool(bool& value) const;
  void visit_string(std::string& value) const;

  /// `min` and `max` are inclusive, and only checked when reading.
  template <std::integral Integer>
  void visit_int(Integer& value, std::int64_t min, std::int64_t max) const {
    value = static_cast<Integer>(visit_int64(static_cast<std::int64_t>(value), min, max));
  }

  /// Stores `value` as the string `format(value)`. `parse` is the inverse, and throws InputError.
  void visit_text(auto& value, const auto& format, const auto& parse) const {
    std::string text = is_reading() ? std::string{} : std::string{format(value)};
    visit_string(text);
    if (is_reading()) {
      value = parse(text);
    }
  }

  /// `names` is indexed by the enumerator.
  template <typename Enum>
  void visit_enum(Enum& value, std::span<const std::string_view> names) const {
    visit_text(
        value, [&](Enum enumerator) { return names[std::to_underlying(enumerator)]; },
        [&](std::string_view name) { return static_cast<Enum>(parse_choice(name, names, key_)); });
  }

  /// These are stored as strings, because many JSON parsers round 64-bit numbers.
  void visit_seed(Seed& seed) const;
  void visit_random(Random& random) const;

  /// Calls `visit_item(JsonArchive, Item&)` for each of at most `max_size` items.
  template <typename Item>
  void visit_list(std::vector<Item>& items, std::size_t max_size, const auto& visit_item) const {
    items.resize(visit_array_size(items.size(), max_size));
    for (std::size_t index = 0; index < items.size(); ++index) {
      visit_item(get_element(index), items[index]);
    }
  }

  /// Calls `visit_value(JsonArchive, Value&)` for member `key`, which is omitted if `value` is empty.
  template <typename Value>
  void visit_optional(std::string_view key, std::optional<Value>& value, const auto& visit_value) const {
    if (is_reading()) {
      value = has_member(key) ? std::optional<Value>{std::in_place} : std::nullopt;
    }
    if (value) {
      visit_value((*this)[key], *value);
    }
  }

  /// Writes member `key` for scripts to read. It follows from the other fields, so reading ignores it.
  void write_derived(std::string_view key, const Scalar& value) const;

 private:
  JsonArchive(const Json* input, Json* output, std::string_view key) : input_(input), output_(output), key_(key) {}

  [[nodiscard]] std::int64_t visit_int64(std::int64_t value, std::int64_t min, std::int64_t max) const;
  [[nodiscard]] std::size_t visit_array_size(std::size_t size, std::size_t max_size) const;
  [[nodiscard]] JsonArchive get_element(std::size_t index) const;
  [[nodiscard]] bool has_member(std::string_view key) const;

  const Json* input_;
  /// Null when reading.
  Json* output_;
  /// The nearest enclosing key, for error messages.
  std::string_view key_;
};

/// Returns the JSON that `visit` writes.
[[nodiscard]] Json write_json_with(const std::function<void(JsonArchive)>& visit);

/// Returns `value` as Json, through its `visit_fields` overload.
template <typename Value>
[[nodiscard]] auto write_json(Value value) {
  return write_json_with([&](JsonArchive archive) { visit_fields(archive, value); });
}

/// The inverse of write_json. Throws InputError.
template <typename Value>
[[nodiscard]] Value read_json(const Json& json) {
  Value value{};
  visit_fields(JsonArchive::for_reading(json), value);
  return value;
}

/// For invariants that span several fields. Throws InputError with `violation` unless `condition` is true.
void check_invariant(bool condition, std::string_view violation);

}  // namespace brolly

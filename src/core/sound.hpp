#pragma once

#include <cstddef>
#include <string_view>

namespace brolly {

/// Identifies assets/sound/NAME.ogg. The literal `"NAME"_sound` is the only way to name a file, so that
/// tests/checks/sound can find every name in the source.
class Sound {
 public:
  /// No sound.
  constexpr Sound() = default;

  [[nodiscard]] constexpr std::string_view get_name() const { return name_; }
  [[nodiscard]] constexpr int get_semitones() const { return semitones_; }

  /// Returns this sound with its pitch raised by `semitones`, from 0 to 24.
  [[nodiscard]] constexpr Sound transpose(int semitones) const { return {name_, semitones}; }

  bool operator==(const Sound&) const = default;

 private:
  friend consteval Sound operator""_sound(const char* name, std::size_t length);

  constexpr Sound(std::string_view name, int semitones) : name_(name), semitones_(semitones) {}

  std::string_view name_;
  int semitones_ = 0;
};

consteval Sound operator""_sound(const char* name, std::size_t length) { return {{name, length}, 0}; }

}  // namespace brolly

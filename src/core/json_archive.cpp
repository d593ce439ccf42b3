#include "core/json_archive.hpp"

#include <nlohmann/json.hpp>

#include <format>

#include "core/input_error.hpp"

namespace brolly {
namespace {

void check_type(bool is_expected_type, std::string_view key, std::string_view expected_type) {
  if (!is_expected_type) {
    throw InputError(std::format("{:?} must be {}", key, expected_type));
  }
}

}  // namespace

JsonArchive JsonArchive::operator[](std::string_view key) const {
  if (!is_reading()) {
    Json& member = (*output_)[key];
    return {&member, &member, key};
  }
  if (!has_member(key)) {
    throw InputError(std::format("{:?} is missing", key));
  }
  return {&input_->at(key), nullptr, key};
}

bool JsonArchive::has_member(std::string_view key) const { return input_->contains(key); }

void JsonArchive::visit_bool(bool& value) const {
  if (is_reading()) {
    check_type(input_->is_boolean(), key_, "true or false");
    input_->get_to(value);
  } else {
    *output_ = value;
  }
}

void JsonArchive::visit_string(std::string& value) const {
  if (is_reading()) {
    check_type(input_->is_string(), key_, "a string");
    input_->get_to(value);
  } else {
    *output_ = value;
  }
}

std::int64_t JsonArchive::visit_int64(std::int64_t value, std::int64_t min, std::int64_t max) const {
  if (!is_reading()) {
    *output_ = value;
    return value;
  }
  const bool is_int64 = input_->is_number_unsigned() ? std::in_range<std::int64_t>(input_->get<std::uint64_t>())
                                                     : input_->is_number_integer();
  if (!is_int64 || input_->get<std::int64_t>() < min || input_->get<std::int64_t>() > max) {
    throw InputError(std::format("{:?} must be an integer from {} to {}", key_, min, max));
  }
  return input_->get<std::int64_t>();
}

void JsonArchive::visit_seed(Seed& seed) const {
  const auto parse = [this](std::string_view text) {
    try {
      return parse_seed(text);
    } catch (const InputError& error) {
      throw InputError(std::format("{:?}: {}", key_, error.what()));
    }
  };
  visit_text(seed, [](Seed value) { return std::to_string(std::to_underlying(value)); }, parse);
}

void JsonArchive::visit_random(Random& random) const {
  Seed state = random.get_state();
  visit_seed(state);
  random = Random{state};
}

std::size_t JsonArchive::visit_array_size(std::size_t size, std::size_t max_size) const {
  if (!is_reading()) {
    *output_ = Json::array_t(size);
  } else if (!input_->is_array() || input_->size() > max_size) {
    throw InputError(std::format("{:?} must be an array of at most {} elements", key_, max_size));
  }
  return input_->size();
}

JsonArchive JsonArchive::get_element(std::size_t index) const {
  return {&input_->at(index), is_reading() ? nullptr : &output_->at(index), key_};
}

void JsonArchive::write_derived(std::string_view key, const Scalar& value) const {
  if (!is_reading()) {
    std::visit([&](const auto& scalar) { (*output_)[key] = scalar; }, value);
  }
}

Json write_json_with(const std::function<void(JsonArchive)>& visit) {
  Json json;
  visit(JsonArchive::for_writing(json));
  return json;
}

void check_invariant(bool condition, std::string_view violation) {
  if (!condition) {
    throw InputError(std::format("invalid state: {}", violation));
  }
}

}  // namespace brolly

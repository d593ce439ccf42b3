#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/json.hpp"

namespace brolly::games {

/// The running totals of `brolly bot`. Its size depends on the number of fields, not on the number of games.
class BotSummary {
 public:
  /// The field is the sum of `value` divided by the number of games. A `group` names a nested object that holds it.
  void add_to_mean(std::string_view key, double value, std::string_view group = {});
  /// The field is the number of games for which `is_counted` is true.
  void add_to_count(std::string_view key, bool is_counted);

  [[nodiscard]] Json to_json(int game_count) const;

 private:
  struct Field {
    std::string group;
    std::string key;
    bool is_mean = false;
    double sum = 0;
  };

  [[nodiscard]] Field& find_or_add_field(std::string_view group, std::string_view key, bool is_mean);

  std::vector<Field> fields_;
};

}  // namespace brolly::games

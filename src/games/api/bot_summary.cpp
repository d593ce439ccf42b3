#include "games/api/bot_summary.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cstdint>

namespace brolly::games {

void BotSummary::add_to_mean(std::string_view key, double value, std::string_view group) {
  find_or_add_field(group, key, true).sum += value;
}

void BotSummary::add_to_count(std::string_view key, bool is_counted) {
  find_or_add_field({}, key, false).sum += is_counted ? 1 : 0;
}

Json BotSummary::to_json(int game_count) const {
  Json summary = Json::object();
  for (const Field& field : fields_) {
    Json& parent = field.group.empty() ? summary : summary[field.group];
    parent[field.key] = field.is_mean ? Json(field.sum / game_count) : Json(static_cast<std::int64_t>(field.sum));
  }
  return summary;
}

BotSummary::Field& BotSummary::find_or_add_field(std::string_view group, std::string_view key, bool is_mean) {
  const auto found =
      std::ranges::find_if(fields_, [&](const Field& field) { return field.group == group && field.key == key; });
  return found != fields_.end() ? *found : fields_.emplace_back(std::string{group}, std::string{key}, is_mean);
}

}  // namespace brolly::games

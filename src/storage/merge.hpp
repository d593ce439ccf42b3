#pragma once

#include <cstdint>

namespace brolly::storage {

class Connection;

/// Which database's value is kept for a string that both have, such as a setting.
enum class StringPriority : std::uint8_t { target, source };

/// Adds the progress in `source` to `target`: every started game in its later revision, the better best score, the
/// greater counter, and the union of daily results and of playing time. Merging the same source again changes nothing.
/// Both have the current schema. Returns the number of games that were added or updated.
std::int64_t merge_database(Connection& target, Connection& source, StringPriority string_priority);

/// Whether the database has no games, counters or strings.
[[nodiscard]] bool is_database_blank(Connection& connection);

}  // namespace brolly::storage

#pragma once

#include <memory>
#include <set>

#include "storage/connection.hpp"
#include "storage/save_error.hpp"

namespace brolly::storage {

struct SalvagedData {
  /// A consistent in-memory database in the current schema.
  std::unique_ptr<Connection> database;
  /// The data of which some rows were unreadable or had the wrong types.
  std::set<DataKind> lost_data;
};

/// Copies every row of `source` that can be read, skipping over corrupt pages. Throws UnsupportedSchemaError, and
/// errors for which is_transient_error is true.
[[nodiscard]] SalvagedData salvage_rows(Connection& source);

}  // namespace brolly::storage

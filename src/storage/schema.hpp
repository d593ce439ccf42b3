#pragma once

#include <stdexcept>

namespace brolly::storage {

class Connection;

/// The database was written by a newer release.
class UnsupportedSchemaError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Returns the `user_version` of the databases that this release writes.
[[nodiscard]] int get_schema_version();

/// Returns 0 for an empty database. Throws UnsupportedSchemaError, or SQLITE_NOTADB for another program's database.
int read_schema_version(Connection& connection);

/// Migrates an empty or older database to `target_version` in one transaction.
void migrate_schema(Connection& connection, int target_version = get_schema_version());

}  // namespace brolly::storage

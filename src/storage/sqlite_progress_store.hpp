#pragma once

#include <map>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "core/progress_store.hpp"

namespace brolly::storage {

class Connection;
class Store;

/// Rows of the tables `counters` and `notes`.
struct ProgressData {
  std::vector<std::pair<std::string, std::int64_t>> counters;
  std::vector<std::pair<std::string, std::string>> strings;
};

/// Returns all counters of `game_id`, and its strings with `string_keys`.
[[nodiscard]] ProgressData load_progress(Connection& connection, const std::string& game_id,
                                         std::span<const std::string> string_keys);

/// Returns the strings of `game_id` whose keys start with `key_prefix`.
[[nodiscard]] std::map<std::string, std::string> load_strings(Connection& connection, const std::string& game_id,
                                                              const std::string& key_prefix);

/// Answers reads from memory, and queues a database write for each change.
class SqliteProgressStore : public ProgressStore {
 public:
  SqliteProgressStore(Store& store, std::string game_id) : store_(store), game_id_(std::move(game_id)) {}

  /// Adds the result of load_progress to the values in memory.
  void merge_loaded_data(const ProgressData& data);

  void increment_counter(const std::string& key, std::int64_t amount) override;
  void update_counter_max(const std::string& key, std::int64_t value) override;
  void set_string(const std::string& key, const std::string& text) override;

 private:
  Store& store_;
  std::string game_id_;
};

}  // namespace brolly::storage

#include "games/match3/rules/saved_level.hpp"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <format>
#include <functional>
#include <random>
#include <ranges>
#include <utility>

#include "core/input_error.hpp"
#include "games/match3/rules/serialisation.hpp"

namespace brolly::match3 {
namespace {

constexpr const char* kLatestRevisionKey = "my_levels/revision";
constexpr std::int64_t kMaxRevisionNumber = std::int64_t{1} << 61;

std::string generate_unique_id() {
  std::random_device device;
  return std::format("{:08x}{:08x}", device(), device());
}

void visit_revision(JsonArchive archive, BranchRevision& revision) {
  archive["branch"].visit_string(revision.branch_id);
  archive["number"].visit_int(revision.number, 0, kMaxRevisionNumber);
}

void visit_saved_level(JsonArchive archive, SavedLevel& saved_level) {
  archive["id"].visit_string(saved_level.level_id);
  visit_revision(archive["revision"], saved_level.revision);
  archive.visit_optional("parent", saved_level.parent, visit_revision);
  archive["deleted"].visit_bool(saved_level.is_deleted);
  visit_fields(archive["level"], saved_level.level);
}

std::optional<SavedLevel> read_saved_level(const std::string& text) {
  try {
    SavedLevel saved_level;
    const Json json = parse_json(text);
    visit_saved_level(JsonArchive::for_reading(json), saved_level);
    return saved_level;
  } catch (const InputError&) {
    // The string stays in the save, and its parent is listed instead.
    return std::nullopt;
  }
}

}  // namespace

SavedLevel make_saved_level(Level level) {
  return {.level_id = generate_unique_id(), .revision = {generate_unique_id()}, .level = std::move(level)};
}

SavedLevel start_branch(SavedLevel parent) {
  const BranchRevision parent_revision = std::exchange(parent.revision, {generate_unique_id()});
  if (parent_revision.number > 0) {
    parent.parent = parent_revision;
  }
  return parent;
}

void store_level(ProgressStore& progress, SavedLevel& saved_level) {
  BranchRevision& revision = saved_level.revision;
  revision.number = std::max(revision.number, progress.get_counter(kLatestRevisionKey)) + 1;
  progress.update_counter_max(kLatestRevisionKey, revision.number);
  const std::string key = kSavedLevelKeyPrefix + revision.branch_id;
  progress.set_string(
      key, dump_json_line(write_json_with([&](JsonArchive archive) { visit_saved_level(archive, saved_level); })));
  // A merge of two saves keeps the string with the greater KEY/score counter.
  progress.update_counter_max(key + "/score", revision.number);
}

std::vector<SavedLevel> list_saved_levels(const std::map<std::string, std::string>& strings) {
  std::vector<SavedLevel> levels;
  std::map<std::string, std::int64_t> superseded_numbers;
  for (const std::string& text : strings | std::views::values) {
    if (std::optional<SavedLevel> saved_level = read_saved_level(text)) {
      if (const std::optional<BranchRevision>& parent = saved_level->parent) {
        superseded_numbers[parent->branch_id] = std::max(superseded_numbers[parent->branch_id], parent->number);
      }
      levels.push_back(std::move(*saved_level));
    }
  }
  std::erase_if(levels, [&](const SavedLevel& saved_level) {
    return saved_level.revision.number <= superseded_numbers[saved_level.revision.branch_id];
  });
  std::ranges::stable_sort(levels, std::greater{},
                           [](const SavedLevel& saved_level) { return saved_level.revision.number; });
  return levels;
}

}  // namespace brolly::match3

#include "app/services/recovery_message.hpp"

#include <format>
#include <utility>

namespace brolly::app {
namespace {

using storage::DataKind;

LocalisedText describe_data_kind(DataKind kind) {
  switch (kind) {
    case DataKind::games: return tr("saved games");
    case DataKind::steps: return tr("undo history");
    case DataKind::records: return tr("best scores and totals");
    case DataKind::counters: return tr("stars, coins, missions and achievements");
    case DataKind::strings: return tr("settings, outfits and ghosts");
    case DataKind::daily_results: return tr("daily results and the streak");
  }
  std::unreachable();
}

LocalisedText describe_loss(const storage::SaveError& error, std::chrono::seconds utc_offset) {
  if (error.lost_data.empty()) {
    return tr("Your progress has been restored, and nothing is missing.");
  }
  LocalisedText kinds;
  for (const DataKind kind : error.lost_data) {
    kinds = kinds.empty() ? describe_data_kind(kind) : tr("{}; {}", kinds, describe_data_kind(kind));
  }
  if (!error.snapshot_time) {
    return tr(
        "There was no backup. All that could be read has been restored, but some or all of these are missing: {}.",
        kinds);
  }
  const auto local_time = *error.snapshot_time + utc_offset;
  const LocalisedText time =
      LocalisedText::from_format("{}, {}", {LocalisedText::from_date(std::chrono::floor<std::chrono::days>(local_time)),
                                            LocalisedText::from_verbatim(std::format("{:%R}", local_time))});
  return tr("Your progress has been restored. Any changes to these since {} are missing: {}.", time, kinds);
}

}  // namespace

DialogContent make_recovery_message(const storage::SaveError& error, std::chrono::seconds utc_offset) {
  const auto make_body = [&](const LocalisedText& last_line) {
    return LocalisedText::from_format("{}\n{}", {describe_loss(error, utc_offset), last_line});
  };
  if (error.kind == storage::SaveError::Kind::corrupt) {
    return {tr("The save was damaged"), make_body(tr("The damaged file is kept here:")), error.path.string()};
  }
  return {tr("The save was missing"),
          make_body(tr("It was rebuilt from a backup. To start afresh, use Reset in Settings, under Your progress."))};
}

}  // namespace brolly::app

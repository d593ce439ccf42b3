#include "games/twenty48/rules/undo_stack.hpp"

#include <string>

#include "games/twenty48/rules/serialisation.hpp"

namespace brolly::twenty48 {

void UndoStack::push_entry(const UndoEntry& entry) {
  step_log_.write_step(entry.state.move_count, format_undo_entry(entry));
}

UndoStack::LookupResult UndoStack::find_undo_entry(const GameState& current) const {
  if (current.move_count == 0) {
    return std::unexpected(LookupError::missing);
  }
  return read_entry(current.move_count - 1, current).and_then([&](const UndoEntry& entry) {
    GameState replayed = entry.state;
    apply_slide(replayed, entry.direction);
    return replayed == current ? LookupResult{entry} : std::unexpected(LookupError::missing);
  });
}

UndoStack::LookupResult UndoStack::find_redo_entry(const GameState& current) const {
  return read_entry(current.move_count, current).and_then([&](const UndoEntry& entry) {
    return entry.state == current ? LookupResult{entry} : std::unexpected(LookupError::missing);
  });
}

std::optional<std::vector<UndoEntry>> UndoStack::read_entries(std::int64_t first, std::int64_t last,
                                                              const GameState& current) const {
  const std::optional<StepLog::Steps> steps = step_log_.read_steps(first, last);
  if (!steps) {
    return std::nullopt;
  }
  std::vector<UndoEntry> entries;
  for (const std::string& text : *steps) {
    const std::optional<UndoEntry> entry = parse_undo_entry(text, first + std::ssize(entries), current);
    if (!entry) {
      break;
    }
    entries.push_back(*entry);
  }
  return entries;
}

UndoStack::LookupResult UndoStack::read_entry(std::int64_t index, const GameState& current) const {
  const auto entries = read_entries(index, index + 1, current);
  if (!entries || entries->empty()) {
    return std::unexpected(entries ? LookupError::missing : LookupError::loading);
  }
  return entries->front();
}

}  // namespace brolly::twenty48

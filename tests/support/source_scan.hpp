#pragma once

#include <string>
#include <string_view>
#include <vector>

// Searches the program's source, so that a test can cover every screen or message without a list that goes stale.
namespace brolly::test {

/// Returns the name of each class that derives directly from ui::Screen.
[[nodiscard]] std::vector<std::string> list_screen_classes();

/// Returns the path, relative to src, of the file of each occurrence of `marker`.
[[nodiscard]] std::vector<std::string> list_occurrence_paths(std::string_view marker);

/// Returns the message ids in the file at `path`, which is relative to src.
[[nodiscard]] std::vector<std::string> list_file_messages(const std::string& path);
/// Returns the message ids in each statement that has `marker`, from the marker on.
[[nodiscard]] std::vector<std::vector<std::string>> list_statement_messages(std::string_view marker);

}  // namespace brolly::test

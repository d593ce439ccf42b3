#include "support/source_scan.hpp"

#include <filesystem>
#include <functional>
#include <regex>

#include "core/files.hpp"

namespace brolly::test {
namespace {

constexpr const char* kSourceDirectory = BROLLY_TESTS "/../src/";

/// Calls `visit` with the path and text of a source file, and the offset of each occurrence of `marker` in it.
void visit_occurrences(
    std::string_view marker,
    const std::function<void(const std::filesystem::path&, const std::string&, std::size_t)>& visit) {
  for (const auto& entry : std::filesystem::recursive_directory_iterator{kSourceDirectory}) {
    const std::string text = entry.is_regular_file() ? read_file(entry.path(), 1 << 20) : "";
    for (std::size_t offset = text.find(marker); offset != std::string::npos; offset = text.find(marker, offset + 1)) {
      visit(entry.path(), text, offset);
    }
  }
}

std::vector<std::string> list_messages(const std::string& code) {
  const std::string joined_code = std::regex_replace(code, std::regex{R"("\s+")"}, "");
  const std::regex message{R"pattern(\btr(?:_count)?\(\s*"([^"]+)")pattern"};
  return {std::sregex_token_iterator{joined_code.begin(), joined_code.end(), message, 1}, std::sregex_token_iterator{}};
}

}  // namespace

std::vector<std::string> list_screen_classes() {
  std::vector<std::string> names;
  visit_occurrences("public ui::Screen",
                    [&](const std::filesystem::path& /*path*/, const std::string& text, std::size_t offset) {
                      const std::size_t start = text.find(' ', text.rfind('\n', offset)) + 1;
                      names.push_back(text.substr(start, text.find(' ', start) - start));
                    });
  return names;
}

std::vector<std::string> list_occurrence_paths(std::string_view marker) {
  std::vector<std::string> paths;
  visit_occurrences(marker,
                    [&](const std::filesystem::path& path, const std::string& /*text*/, std::size_t /*offset*/) {
                      paths.push_back(path.lexically_relative(kSourceDirectory).generic_string());
                    });
  return paths;
}

std::vector<std::string> list_file_messages(const std::string& path) {
  return list_messages(read_file(kSourceDirectory + path, 1 << 20));
}

std::vector<std::vector<std::string>> list_statement_messages(std::string_view marker) {
  std::vector<std::vector<std::string>> statements;
  visit_occurrences(marker, [&](const std::filesystem::path& /*path*/, const std::string& text, std::size_t offset) {
    statements.push_back(list_messages(text.substr(offset, text.find(";\n", offset) - offset)));
  });
  return statements;
}

}  // namespace brolly::test

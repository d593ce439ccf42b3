#pragma once

#include <filesystem>
#include <iosfwd>
#include <span>
#include <string>

namespace brolly::cli {

struct Streams {
  std::istream& in;
  std::ostream& out;
  std::ostream& errors;
};

/// Runs the command line. Returns the exit status: 0, 2 for bad arguments or input, or 1 for any other failure.
[[nodiscard]] int run_program(std::span<const std::string> argument_list, const std::filesystem::path& assets_directory,
                              Streams streams);

}  // namespace brolly::cli

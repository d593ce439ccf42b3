#pragma once

#include <stdexcept>

namespace brolly {

/// Invalid input: an argument, a data file or a saved state. The message is one line that names the cause.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace brolly

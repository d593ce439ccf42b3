#pragma once

namespace brolly {

/// Combines lambdas into one visitor for `std::visit`.
template <typename... Visitors>
struct Overloaded : Visitors... {
  using Visitors::operator()...;
};

}  // namespace brolly

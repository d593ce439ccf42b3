#pragma once

#include <vector>

#include "core/progress_store.hpp"
#include "games/api/statistic.hpp"

namespace brolly::runner {

[[nodiscard]] std::vector<games::Statistic> list_statistics(const ProgressStore& progress);

}  // namespace brolly::runner

#pragma once

#include <vector>

#include "core/progress_store.hpp"
#include "games/api/statistic.hpp"

namespace brolly::twenty48 {

[[nodiscard]] std::vector<games::Statistic> list_statistics(const ProgressStore& progress);

}  // namespace brolly::twenty48

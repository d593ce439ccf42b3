#include "games/twenty48/ai/checkpoint.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <fstream>
#include <span>
#include <string>

#include "core/files.hpp"
#include "core/input_error.hpp"
#include "games/twenty48/ai/n_tuple_features.hpp"

namespace brolly::twenty48 {

void write_checkpoint(const Checkpoint& weights, const std::filesystem::path& path) {
  const std::filesystem::path temporary_path = path.string() + ".part";
  const std::span bytes = std::as_bytes(std::span{weights});
  if (!std::ofstream(temporary_path, std::ios::binary)
           .write(reinterpret_cast<const char*>(bytes.data()), std::ssize(bytes))
           .flush()) {
    throw InputError("cannot write " + temporary_path.string());
  }
  std::filesystem::rename(temporary_path, path);
}

Checkpoint read_checkpoint(const std::filesystem::path& path) {
  const std::string bytes = read_file(path, kWeightCount * sizeof(TrainedWeight));
  if (!bytes.empty() && bytes.size() % sizeof(TrainedWeight) == 0) {
    Checkpoint weights(bytes.size() / sizeof(TrainedWeight));
    std::memcpy(std::as_writable_bytes(std::span{weights}).data(), bytes.data(), bytes.size());
    if (std::ranges::all_of(weights, [](const TrainedWeight& weight) {
          return weight.index < kWeightCount && std::isfinite(weight.value) && std::isnormal(weight.total_error) &&
                 weight.total_error > 0;
        })) {
      return weights;
    }
  }
  throw InputError(path.string() + " is not a train_2048 checkpoint");
}

}  // namespace brolly::twenty48

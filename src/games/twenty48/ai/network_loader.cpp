#include "games/twenty48/ai/network_loader.hpp"

#include <exception>

namespace brolly::twenty48 {

const NTupleNetwork* NetworkLoader::load_network(NetworkId id) {
  Slot& slot = slots_[std::to_underlying(id)];
  std::call_once(slot.load_flag, [&] {
    const std::filesystem::path path = directory_ / kFileNames[std::to_underlying(id)];
    try {
      slot.network.emplace(path, memory_);
    } catch (const std::exception& error) {
      const std::scoped_lock lock(error_mutex_);
      error_message_ = error.what();
      asset_errors_.add_error({path, error_message_});
    }
  });
  return slot.network ? &*slot.network : nullptr;
}

std::string NetworkLoader::get_error_message() const {
  const std::scoped_lock lock(error_mutex_);
  return error_message_;
}

}  // namespace brolly::twenty48

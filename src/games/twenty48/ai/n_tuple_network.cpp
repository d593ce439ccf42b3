#include "games/twenty48/ai/n_tuple_network.hpp"

#include <zstd.h>

#include <bit>
#include <cstring>
#include <memory>
#include <stdexcept>

#include "core/assets.hpp"

namespace brolly::twenty48 {
namespace {

constexpr std::size_t kUncompressedSize = kWeightCount + sizeof(NTupleNetwork::Codebook);

}  // namespace

static_assert(std::endian::native == std::endian::little, "the network file stores its codebook as little-endian");

NTupleNetwork::NTupleNetwork(const std::filesystem::path& path, std::pmr::memory_resource* memory) : codes_(memory) {
  const std::string compressed = read_asset(path, kMaxFileSize);
  codes_.resize(kUncompressedSize);
  if (ZSTD_decompress(codes_.data(), codes_.size(), compressed.data(), compressed.size()) != codes_.size()) {
    throw AssetError::from_cause(path, "it does not decompress to a 2048 network");
  }
  std::memcpy(codebook_.data(), &codes_[kWeightCount], sizeof(Codebook));
}

std::string NTupleNetwork::serialise(const Codebook& codebook, std::span<const std::uint8_t, kWeightCount> codes,
                                     int compression_level) {
  std::vector<std::uint8_t> bytes(kUncompressedSize);
  std::memcpy(bytes.data(), codes.data(), kWeightCount);
  std::memcpy(&bytes[kWeightCount], codebook.data(), sizeof(Codebook));

  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, compression_level);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string compressed(ZSTD_compressBound(bytes.size()), '\0');
  const std::size_t size =
      ZSTD_compress2(context.get(), compressed.data(), compressed.size(), bytes.data(), bytes.size());
  if (ZSTD_isError(size) != 0) {
    throw std::runtime_error(ZSTD_getErrorName(size));
  }
  compressed.resize(size);
  return compressed;
}

}  // namespace brolly::twenty48

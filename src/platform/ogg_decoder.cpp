#include "platform/ogg_decoder.hpp"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <vorbis/vorbisfile.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <string>
#include <string_view>

#include "core/assets.hpp"
#include "render/sdl_handles.hpp"

namespace brolly::platform {
namespace {

constexpr std::size_t kMaxSoundByteCount = 16 << 20;
constexpr std::size_t kChunkSampleCount = 4096;

/// Returns whether `bytes` end with a whole Ogg page that has the end-of-stream flag (RFC 3533). libvorbisfile plays a
/// truncated file without an error.
bool has_final_ogg_page(std::string_view bytes) {
  constexpr std::size_t kFlagsOffset = 5;
  constexpr std::size_t kHeaderSize = 27;
  constexpr unsigned kEndOfStreamFlag = 4;
  const std::string_view page = bytes.substr(std::min(bytes.rfind("OggS"), bytes.size()));
  if (page.size() < kHeaderSize || (static_cast<unsigned char>(page[kFlagsOffset]) & kEndOfStreamFlag) == 0) {
    return false;
  }
  std::size_t page_size = kHeaderSize;
  for (const char segment_size : page.substr(kHeaderSize, static_cast<unsigned char>(page[kHeaderSize - 1]))) {
    page_size += 1UZ + static_cast<unsigned char>(segment_size);
  }
  return page.size() == page_size;
}

/// Their data source is an SDL_RWops.
constexpr ov_callbacks kSdlCallbacks{
    .read_func = [](void* buffer, std::size_t size, std::size_t count,
                    void* source) { return SDL_RWread(static_cast<SDL_RWops*>(source), buffer, size, count); },
    .seek_func = [](void* source, ogg_int64_t offset,
                    int origin) { return SDL_RWseek(static_cast<SDL_RWops*>(source), offset, origin) < 0 ? -1 : 0; },
    .tell_func = [](void* source) { return static_cast<long>(SDL_RWtell(static_cast<SDL_RWops*>(source))); }};

}  // namespace

struct OggDecoder::Stream {
  std::string bytes;
  render::UniqueHandle<SDL_RWops, SDL_RWclose> source{SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size()))};
  OggVorbis_File file{};
  render::UniqueHandle<OggVorbis_File, ov_clear> file_guard{&file};
  render::UniqueHandle<SDL_AudioStream, SDL_FreeAudioStream> converter;
};

OggDecoder::OggDecoder(const std::filesystem::path& path, int semitones)
    : stream_(std::make_unique<Stream>(read_asset(path, kMaxSoundByteCount))) {
  if (!has_final_ogg_page(stream_->bytes) ||
      ov_open_callbacks(stream_->source.get(), &stream_->file, nullptr, 0, kSdlCallbacks) != 0) {
    throw AssetError::from_cause(path, "it is not a complete Ogg Vorbis stream");
  }
  const vorbis_info& format = *ov_info(&stream_->file, -1);
  const auto source_rate = static_cast<int>(static_cast<double>(format.rate) * std::exp2(semitones / 12.0));
  stream_->converter.reset(SDL_NewAudioStream(AUDIO_S16SYS, static_cast<Uint8>(format.channels), source_rate,
                                              AUDIO_S16SYS, kChannelCount, kSampleRate));
  if (!stream_->converter) {
    throw AssetError::from_cause(path, SDL_GetError());
  }
}

OggDecoder::~OggDecoder() = default;

std::size_t OggDecoder::read_samples(std::span<std::int16_t> samples) {
  SDL_AudioStream* converter = stream_->converter.get();
  const auto byte_count = static_cast<int>(samples.size_bytes());
  while (SDL_AudioStreamAvailable(converter) < byte_count) {
    std::array<char, kChunkSampleCount * sizeof(std::int16_t)> chunk{};
    const auto chunk_size = static_cast<int>(ov_read(&stream_->file, chunk.data(), chunk.size(),
                                                     std::endian::native == std::endian::big ? 1 : 0,
                                                     sizeof(std::int16_t), /*sgned=*/1, nullptr));
    if (chunk_size <= 0) {
      SDL_AudioStreamFlush(converter);
      break;
    }
    SDL_AudioStreamPut(converter, chunk.data(), chunk_size);
  }
  return std::max(0, SDL_AudioStreamGet(converter, samples.data(), byte_count)) / sizeof(std::int16_t);
}

Samples OggDecoder::read_all_samples() {
  Samples samples;
  std::array<std::int16_t, kChunkSampleCount> chunk{};
  while (const std::size_t sample_count = read_samples(chunk)) {
    samples.append_range(std::span{chunk}.first(sample_count));
  }
  samples.shrink_to_fit();
  return samples;
}

void OggDecoder::rewind_stream() { ov_pcm_seek(&stream_->file, 0); }

}  // namespace brolly::platform

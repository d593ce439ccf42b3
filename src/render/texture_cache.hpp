#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <future>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "core/asset_error.hpp"
#include "render/draw_list.hpp"
#include "render/image.hpp"

namespace brolly::render {

/// A least-recently-used cache of rasterised images.
class TextureCache {
 public:
  enum class TextureKind : std::uint8_t { disc, disc_complement, line, text, svg };

  struct Key {
    TextureKind kind{};
    std::array<int, 4> parameters{};
    std::string name;
    bool operator==(const Key&) const = default;
  };

  struct SvgTexture {
    ImagePtr image;
    /// The size to draw at, which is larger than `image` if that is a preview.
    PixelSize size;
  };

  explicit TextureCache(std::filesystem::path art_directory) : art_directory_(std::move(art_directory)) {}

  ImagePtr find_or_create(Key key, const std::function<Image()>& create);
  /// Returns NAME.svg from the art directory, scaled to fit `max_size`. A new image is blank until `finish_frame`. A
  /// very large one is rasterised on a background thread, and a low-resolution preview is returned until it is ready.
  SvgTexture get_svg(std::string_view name, PixelSize max_size, Image::PixelFormat format);
  /// Marks the image as used if it is cached. Otherwise starts to rasterise it, unless the background thread is busy.
  void prefetch_svg(std::string_view name, PixelSize max_size, Image::PixelFormat format);

  /// Returns the SVG files that have failed to load. Each is drawn as a coloured ring.
  [[nodiscard]] std::vector<AssetError> drain_asset_errors() { return asset_errors_.drain_errors(); }

  /// While it is enabled, any large new SVG is a preview. The frame after that rasterises it in full.
  void set_draft_mode(bool is_enabled) { is_draft_mode_ = is_enabled; }

  /// Call before each frame is recorded.
  void begin_frame(PixelSize window_size);
  /// Rasterises the frame's new SVGs in parallel: a screen change or a resize can add dozens.
  void finish_frame();
  /// Returns whether the last frame contained a preview, in which case another frame is needed.
  [[nodiscard]] bool has_previews() const { return has_previews_; }

 private:
  struct KeyHash {
    std::size_t operator()(const Key& key) const;
  };
  struct Entry {
    ImagePtr image;
    std::uint64_t last_used_frame = 0;
  };
  struct PendingRaster {
    std::string name;
    std::string svg;
    PixelSize max_size;
    std::shared_ptr<Image> image;
  };

  ImagePtr find_or_add(Key key, const std::function<ImagePtr()>& create);
  [[nodiscard]] std::filesystem::path get_svg_path(std::string_view name) const;
  [[nodiscard]] std::string read_svg(std::string_view name);
  [[nodiscard]] PendingRaster prepare_raster(std::string_view name, PixelSize max_size, Image::PixelFormat format);
  /// Thread-safe. Leaves the image blank on failure.
  void run_raster(const PendingRaster& raster);
  void evict_least_recently_used(std::size_t max_byte_count);

  std::filesystem::path art_directory_;
  AssetErrorLog asset_errors_;
  std::unordered_map<Key, Entry, KeyHash> entries_;
  std::vector<PendingRaster> pending_rasters_;
  std::size_t byte_count_ = 0;
  std::uint64_t frame_index_ = 0;
  bool has_previews_ = false;
  bool is_draft_mode_ = false;
  Key background_key_;
  std::future<Image> background_raster_;
};

}  // namespace brolly::render

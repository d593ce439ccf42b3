#include "render/texture_cache.hpp"

#include <algorithm>
#include <format>
#include <ranges>
#include <stdexcept>
#include <utility>

#include "core/time.hpp"
#include "render/parallel_for.hpp"
#include "render/rasteriser.hpp"

namespace brolly::render {
namespace {

constexpr int kMaxSynchronousArea = 400'000;
constexpr int kMaxDraftArea = 12'000;
constexpr int kPreviewDownscale = 4;
constexpr std::size_t kMaxThreadCount = 4;

std::size_t get_byte_count(const Image& image) {
  constexpr std::size_t kOverheadBytes = 256;
  return image.pixel_data.size() * sizeof(std::uint32_t) + kOverheadBytes;
}

TextureCache::Key make_svg_key(std::string_view name, PixelSize size, Image::PixelFormat format) {
  return {TextureCache::TextureKind::svg, {size.width, size.height, std::to_underlying(format)}, std::string{name}};
}

/// `source` is an ARGB image of the size of `mask`.
void copy_alpha_channel(const Image& source, Image& mask) {
  auto pixel = source.pixel_data.begin();
  for (int y = 0; y < mask.size.height; ++y) {
    for (std::byte& alpha : mask.get_alpha_row(y).first(mask.size.width)) {
      alpha = static_cast<std::byte>(*pixel++ >> 24U);
    }
  }
  mask.measure_margins();
}

/// Returns a ring whose colour depends on `name`, so that game pieces remain distinguishable.
std::string make_placeholder_svg(std::string_view name) {
  return std::format(R"(<svg width="64" height="64"><circle cx="32" cy="32" r="20" fill="none" stroke-width="10" )"
                     R"(stroke="#{:06x}"/></svg>)",
                     std::hash<std::string_view>{}(name) & 0xffffffU);
}

}  // namespace

std::size_t TextureCache::KeyHash::operator()(const Key& key) const {
  std::size_t hash = std::hash<std::string>{}(key.name);
  for (const int parameter : key.parameters) {
    hash = hash * 8191 + static_cast<std::size_t>(parameter);
  }
  return hash;
}

ImagePtr TextureCache::find_or_add(Key key, const std::function<ImagePtr()>& create) {
  auto found = entries_.find(key);
  if (found == entries_.end()) {
    found = entries_.emplace(std::move(key), Entry{create()}).first;
    byte_count_ += get_byte_count(*found->second.image);
  }
  found->second.last_used_frame = frame_index_;
  return found->second.image;
}

ImagePtr TextureCache::find_or_create(Key key, const std::function<Image()>& create) {
  return find_or_add(std::move(key), [&] { return std::make_shared<const Image>(create()); });
}

void TextureCache::prefetch_svg(std::string_view name, PixelSize max_size, Image::PixelFormat format) {
  Key key = make_svg_key(name, max_size, format);
  if (const auto found = entries_.find(key); found != entries_.end()) {
    found->second.last_used_frame = frame_index_;
  } else if (!background_raster_.valid()) {
    background_key_ = std::move(key);
    background_raster_ = std::async(std::launch::async, [this, name = background_key_.name, max_size, format] {
      const PendingRaster raster = prepare_raster(name, max_size, format);
      run_raster(raster);
      return std::move(*raster.image);
    });
  }
}

TextureCache::SvgTexture TextureCache::get_svg(std::string_view name, PixelSize max_size, Image::PixelFormat format) {
  const bool is_preview = max_size.get_area() > (is_draft_mode_ ? kMaxDraftArea : kMaxSynchronousArea) &&
                          !entries_.contains(make_svg_key(name, max_size, format));
  if (is_preview && !is_draft_mode_) {
    prefetch_svg(name, max_size, format);
  }
  has_previews_ |= is_preview;
  const int downscale = is_preview ? kPreviewDownscale : 1;
  const PixelSize raster_size{(max_size.width + downscale - 1) / downscale,
                              (max_size.height + downscale - 1) / downscale};
  const ImagePtr image = find_or_add(make_svg_key(name, raster_size, format), [&] {
    return pending_rasters_.emplace_back(prepare_raster(name, raster_size, format)).image;
  });
  return {image,
          {std::min(max_size.width, image->size.width * downscale),
           std::min(max_size.height, image->size.height * downscale)}};
}

void TextureCache::finish_frame() {
  std::vector<PendingRaster> rasters = std::exchange(pending_rasters_, {});
  // A mask whose SVG is also needed in colour is copied from that image.
  std::vector<std::pair<ImagePtr, std::shared_ptr<Image>>> mask_copies;
  for (const PendingRaster& mask : rasters) {
    const auto source = std::ranges::find_if(rasters, [&](const PendingRaster& raster) {
      return raster.image->format == Image::PixelFormat::argb && raster.max_size == mask.max_size &&
             raster.image->size == mask.image->size && raster.name == mask.name;
    });
    if (mask.image->format == Image::PixelFormat::alpha_mask && source != rasters.end()) {
      mask_copies.emplace_back(source->image, mask.image);
    }
  }
  std::erase_if(rasters, [&](const PendingRaster& raster) {
    return std::ranges::contains(mask_copies | std::views::values, raster.image);
  });
  // The threads finish together if the slowest images come first.
  std::ranges::sort(rasters, std::greater{}, [](const PendingRaster& raster) { return raster.svg.size(); });
  for_each_index_in_parallel(rasters.size(), kMaxThreadCount, [&](std::size_t index) { run_raster(rasters[index]); });
  for (const auto& [source, mask] : mask_copies) {
    copy_alpha_channel(*source, *mask);
  }
}

std::filesystem::path TextureCache::get_svg_path(std::string_view name) const {
  return art_directory_ / (std::string{name} + ".svg");
}

std::string TextureCache::read_svg(std::string_view name) {
  try {
    return load_svg(get_svg_path(name));
  } catch (const AssetError& error) {
    asset_errors_.add_error(error);
    return make_placeholder_svg(name);
  }
}

TextureCache::PendingRaster TextureCache::prepare_raster(std::string_view name, PixelSize max_size,
                                                         Image::PixelFormat format) {
  std::string svg = read_svg(name);
  auto blank_image = std::make_shared<Image>(get_svg_size(svg, max_size), format);
  return {std::string{name}, std::move(svg), max_size, std::move(blank_image)};
}

void TextureCache::run_raster(const PendingRaster& raster) {
  try {
    rasterise_svg(raster.svg, raster.max_size, *raster.image);
    raster.image->measure_margins();
  } catch (const std::runtime_error& error) {
    asset_errors_.add_error(AssetError::from_cause(get_svg_path(raster.name), error.what()));
  }
}

void TextureCache::begin_frame(PixelSize window_size) {
  if (background_raster_.valid() && background_raster_.wait_for(0s) == std::future_status::ready) {
    // The result is always retrieved, because get_svg may have rasterised the same image in the meantime.
    Image image = background_raster_.get();
    find_or_create(background_key_, [&] { return std::move(image); });
  }
  const std::size_t byte_budget = (4 << 20) + 16 * static_cast<std::size_t>(window_size.get_area());
  if (byte_count_ > byte_budget) {
    evict_least_recently_used(byte_budget * 3 / 4);
  }
  has_previews_ = false;
  ++frame_index_;
}

void TextureCache::evict_least_recently_used(std::size_t max_byte_count) {
  std::vector<decltype(entries_)::iterator> unused_entries;
  for (auto entry = entries_.begin(); entry != entries_.end(); ++entry) {
    if (entry->second.last_used_frame < frame_index_) {
      unused_entries.push_back(entry);
    }
  }
  std::ranges::sort(unused_entries, {}, [](const auto& entry) { return entry->second.last_used_frame; });
  for (auto oldest = unused_entries.begin(); oldest != unused_entries.end() && byte_count_ > max_byte_count; ++oldest) {
    byte_count_ -= get_byte_count(*(*oldest)->second.image);
    entries_.erase(*oldest);
  }
}

}  // namespace brolly::render

#include "base/image_stream.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace tablewright {
namespace {

using ImageWord = std::uint64_t;

/// An image is summed and written in blocks. One stays in the processor's cache between the two.
constexpr std::size_t kImageBlockBytes = std::size_t{256} << 10;

std::size_t padding_after(std::size_t bytes) { return -bytes % sizeof(ImageWord); }

ImageWord word_at(std::span<const std::byte> bytes) {
  ImageWord word = 0;
  std::memcpy(&word, bytes.data(), sizeof(word));
  return word;
}

std::uint64_t checksum_after(std::uint64_t earlier, std::span<const std::byte> block) {
  const std::array both{earlier, checksum_of(block)};
  return checksum_of(std::as_bytes(std::span(both)));
}

}  // namespace

std::uint64_t checksum_of(std::span<const std::byte> bytes) {
  return XXH3_64bits(bytes.data(), bytes.size());
}

ImageWriter::ImageWriter(Sink sink) : sink_(std::move(sink)) { waiting_.reserve(kImageBlockBytes); }

void ImageWriter::add(std::span<const std::byte> bytes) {
  const ImageWord size = bytes.size();
  put(std::as_bytes(std::span(&size, 1)));
  put(bytes);
  constexpr std::array<std::byte, sizeof(ImageWord)> kZeros{};
  put(std::span(kZeros).first(padding_after(size)));
}

void ImageWriter::put(std::span<const std::byte> bytes) {
  while (!bytes.empty()) {
    const auto part = bytes.first(std::min(bytes.size(), kImageBlockBytes - waiting_.size()));
    bytes = bytes.subspan(part.size());
    if (part.size() == kImageBlockBytes) {
      pass_on(part);
      continue;
    }
    waiting_.insert(waiting_.end(), part.begin(), part.end());
    if (waiting_.size() < kImageBlockBytes) continue;
    pass_on(waiting_);
    waiting_.clear();
  }
}

void ImageWriter::pass_on(std::span<const std::byte> block) {
  checksum_ = checksum_after(checksum_, block);
  sink_(block);
}

void ImageWriter::finish() {
  if (!waiting_.empty()) pass_on(waiting_);
  sink_(std::as_bytes(std::span(&checksum_, 1)));
}

std::optional<ImageReader> ImageReader::of(std::span<std::byte> bytes) {
  if (bytes.size() <= sizeof(ImageWord)) return std::nullopt;
  const std::span<std::byte> parts = bytes.first(bytes.size() - sizeof(ImageWord));
  std::uint64_t checksum = 0;
  for (std::size_t at = 0; at < parts.size(); at += kImageBlockBytes) {
    checksum =
        checksum_after(checksum, parts.subspan(at, std::min(kImageBlockBytes, parts.size() - at)));
  }
  if (checksum != word_at(bytes.subspan(parts.size()))) return std::nullopt;
  return ImageReader(parts);
}

std::span<std::byte> ImageReader::take() {
  const std::span<std::byte> part = rest_.subspan(sizeof(ImageWord), word_at(rest_));
  rest_ = rest_.subspan(sizeof(ImageWord) + part.size() + padding_after(part.size()));
  return part;
}

}  // namespace tablewright

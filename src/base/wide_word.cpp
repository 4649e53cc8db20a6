#include "base/wide_word.h"

#include <algorithm>
#include <bit>
#include <string_view>

namespace tablewright {
namespace {

constexpr std::uint64_t ones(unsigned count) {
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

}  // namespace

WideWord::WideWord(unsigned width, std::uint64_t value)
    : width_(width), limbs_((width + 63) / 64, 0) {
  if (width > 0) limbs_[0] = value & ones(width);
}

bool WideWord::any() const {
  return std::ranges::any_of(limbs_, [](std::uint64_t bits) { return bits != 0; });
}

unsigned WideWord::count() const {
  unsigned total = 0;
  for (const std::uint64_t bits : limbs_) total += std::popcount(bits);
  return total;
}

std::uint64_t WideWord::extract(unsigned lsb, unsigned count) const {
  const unsigned shift = lsb % 64;
  std::uint64_t value = limb(lsb / 64) >> shift;
  if (shift != 0) value |= limb(lsb / 64 + 1) << (64 - shift);
  return value & ones(count);
}

void WideWord::insert(unsigned lsb, unsigned count, std::uint64_t value) {
  if (count == 0) return;
  const unsigned shift = lsb % 64;
  const std::uint64_t mask = ones(count);
  value &= mask;
  std::uint64_t& low = limbs_[lsb / 64];
  low = (low & ~(mask << shift)) | value << shift;
  if (shift != 0 && shift + count > 64) {
    std::uint64_t& high = limbs_[lsb / 64 + 1];
    high = (high & ~(mask >> (64 - shift))) | value >> (64 - shift);
  }
}

void WideWord::set(unsigned lsb, unsigned count) {
  for (unsigned done = 0; done < count; done += 64) {
    insert(lsb + done, std::min(count - done, 64U), ones(64));
  }
}

WideWord WideWord::reversed() const {
  WideWord result(width_);
  for (unsigned bit = 0; bit < width_; ++bit) {
    if (test(bit)) result.set(width_ - 1 - bit);
  }
  return result;
}

std::string WideWord::hex() const {
  constexpr std::string_view kDigits = "0123456789abcdef";
  std::string text = "0x";
  for (unsigned digit = std::max((width_ + 3) / 4, 1U); digit-- > 0;) {
    text += kDigits[extract(4 * digit, 4)];
  }
  return text;
}

template <typename LimbAt>
WideWord WideWord::with_limbs(LimbAt limb_at) const {
  WideWord result(width_);
  for (unsigned i = 0; i < limbs_.size(); ++i) {
    result.limbs_[i] = limb_at(i) & ones(width_ - 64 * i);
  }
  return result;
}

WideWord WideWord::operator&(const WideWord& other) const {
  return with_limbs([&](unsigned i) { return limb(i) & other.limb(i); });
}

WideWord WideWord::operator|(const WideWord& other) const {
  return with_limbs([&](unsigned i) { return limb(i) | other.limb(i); });
}

WideWord WideWord::operator^(const WideWord& other) const {
  return with_limbs([&](unsigned i) { return limb(i) ^ other.limb(i); });
}

WideWord WideWord::operator~() const {
  return with_limbs([&](unsigned i) { return ~limb(i); });
}

}  // namespace tablewright

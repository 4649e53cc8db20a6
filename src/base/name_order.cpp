// Sorting many names that start alike, such as a target's instructions.
//
// Each name becomes a key whose bytewise order is the wanted one. The keys are sorted by their
// first few bytes, taken as one number, and each run of ties by the next few. So no comparison
// reads a text, and none goes through a shared start again.
#include "base/name_order.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace tablewright {
namespace {

/// A run of digits gets its length before it, behind a digit that keeps its order among letters.
/// That makes a name at most three times as long.
char* write_natural_key(char* out, std::string_view name) {
  constexpr std::size_t kLongRun = 255;
  const auto is_digit = [](char c) { return c >= '0' && c <= '9'; };
  for (const char* at = name.begin(); at != name.end();) {
    if (!is_digit(*at)) {
      *out++ = *at++;
      continue;
    }
    const char* end = at + 1;
    while (end != name.end() && is_digit(*end)) ++end;
    *out++ = '0';
    std::size_t length = end - at;
    for (; length >= kLongRun; length -= kLongRun) *out++ = static_cast<char>(kLongRun);
    *out++ = static_cast<char>(length);
    while (at != end) *out++ = *at++;
  }
  return out;
}

constexpr std::size_t kPieceBytes = 7;

struct SortedName {
  /// Seven bytes of the key, and then how many of them it has.
  std::uint64_t piece;
  std::uint32_t position;

  bool operator<(const SortedName& other) const {
    return piece != other.piece ? piece < other.piece : position < other.position;
  }
};

std::uint64_t piece_of(std::string_view rest) {
  const auto first = [&](std::size_t count) {
    std::uint64_t piece = count;
    for (std::size_t i = 0; i < count; ++i) {
      piece |= std::uint64_t{static_cast<unsigned char>(rest[i])} << (56 - 8 * i);
    }
    return piece;
  };
  return rest.size() >= kPieceBytes ? first(kPieceBytes) : first(rest.size());
}

std::vector<std::uint32_t> bytewise_order(std::span<const std::string_view> keys) {
  std::vector<SortedName> all(keys.size());
  for (std::uint32_t i = 0; i < all.size(); ++i) all[i].position = i;
  std::vector<std::pair<std::span<SortedName>, std::size_t>> ties{{all, 0}};
  while (!ties.empty()) {
    const auto [names, depth] = ties.back();
    ties.pop_back();
    for (SortedName& name : names) name.piece = piece_of(keys[name.position].substr(depth));
    if (!std::is_sorted(names.begin(), names.end())) std::sort(names.begin(), names.end());
    for (auto first = names.begin(); first != names.end();) {
      const std::uint64_t piece = first->piece;
      const auto end = std::find_if(first, names.end(), [&](auto it) { return it.piece != piece; });
      if (end - first > 1 && piece % 256 == kPieceBytes) {
        ties.emplace_back(std::span(first, end), depth + kPieceBytes);
      }
      first = end;
    }
  }
  std::vector<std::uint32_t> positions(all.size());
  std::ranges::transform(all, positions.begin(), &SortedName::position);
  return positions;
}

}  // namespace

std::vector<std::uint32_t> order_of_names(std::span<const std::string_view> names,
                                          NameOrder order) {
  if (order == NameOrder::kBytewise) return bytewise_order(names);
  std::size_t letters = 0;
  for (const std::string_view name : names) letters += name.size();
  const auto text = std::make_unique_for_overwrite<char[]>(3 * letters);
  std::vector<std::string_view> keys;
  keys.reserve(names.size());
  for (char* end = text.get(); const std::string_view name : names) {
    const char* start = std::exchange(end, write_natural_key(end, name));
    keys.emplace_back(start, end);
  }
  return bytewise_order(keys);
}

}  // namespace tablewright

// Sorting many names that start alike, such as a target's instructions.
//
// Each name becomes a key whose bytewise order is the wanted one. The keys are sorted by their
// first few bytes, taken as one number, and each run of ties by the next few. So no comparison
// reads a text, and none goes through a shared start again.
#include "base/name_order.h"

#include <absl/strings/ascii.h>

#include <algorithm>
#include <string>
#include <utility>

namespace tablewright {
namespace {

/// A run of digits gets its length before it, behind a digit that keeps its order among letters.
void append_natural_key(std::string& keys, std::string_view name) {
  constexpr std::size_t kLongRun = 255;
  const auto is_digit = [](char c) { return absl::ascii_isdigit(static_cast<unsigned char>(c)); };
  for (const char* at = name.begin(); at != name.end();) {
    if (!is_digit(*at)) {
      keys += *at++;
      continue;
    }
    const char* end = std::find_if_not(at, name.end(), is_digit);
    keys += '0';
    std::size_t length = end - at;
    for (; length >= kLongRun; length -= kLongRun) keys += static_cast<char>(kLongRun);
    keys += static_cast<char>(length);
    while (at != end) keys += *at++;
  }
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
  const std::size_t count = std::min(rest.size(), kPieceBytes);
  std::uint64_t piece = count;
  for (std::size_t i = 0; i < count; ++i) {
    piece |= std::uint64_t{static_cast<unsigned char>(rest[i])} << (56 - 8 * i);
  }
  return piece;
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
  std::string text;
  std::vector<std::size_t> starts{0};
  for (const std::string_view name : names) {
    append_natural_key(text, name);
    starts.push_back(text.size());
  }
  std::vector<std::string_view> keys(names.size());
  for (std::size_t i = 0; i < keys.size(); ++i)
    keys[i] = {&text[starts[i]], starts[i + 1] - starts[i]};
  return bytewise_order(keys);
}

}  // namespace tablewright

#include "support/text.h"

#include <fmt/core.h>

#include <algorithm>

namespace tablewright::test {

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
  }
  return lines;
}

std::string first_difference(std::string_view wanted, std::string_view got) {
  if (wanted == got) return "";
  constexpr std::size_t kContext = 200;
  const std::string_view same(wanted.begin(), std::ranges::mismatch(wanted, got).in1);
  const std::size_t start =
      std::max(same.rfind('\n') + 1, same.size() - std::min(same.size(), kContext));
  const auto excerpt = [&](std::string_view text) {
    return text.substr(start, std::min(text.find('\n', start) - start, 2 * kContext));
  };
  return fmt::format("line {}\n  wanted: {}\n  got:    {}", std::ranges::count(same, '\n') + 1,
                     excerpt(wanted), excerpt(got));
}

std::string without_heap_statistics(std::string dump) {
  constexpr std::string_view kHeading = " Memory Allocation Stats --------------------\n";
  const std::size_t heading = dump.rfind(kHeading);
  if (heading == std::string::npos) return dump;
  const std::size_t start = heading + kHeading.size();
  return dump.erase(start, dump.find("Number of records", start) - start);
}

}  // namespace tablewright::test

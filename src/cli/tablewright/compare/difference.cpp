#include "cli/tablewright/compare/difference.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "base/utf8.h"
#include "cli/tablewright/compare/cpp_tokens.h"

namespace tablewright {
namespace {

constexpr std::array kDocumentActions{"gen-ctags", "gen-instr-docs", "gen-instr-encodings",
                                      "gen-opt-rst"};

std::optional<Parting> where_bytes_part(std::string_view first, std::string_view second) {
  if (first == second) return std::nullopt;
  const std::size_t offset = std::ranges::mismatch(first, second).in1 - first.begin();
  return Parting{offset, offset};
}

/// The place, and under it the line with a caret. A table's line can be any length, so it is cut.
std::string excerpt(std::string_view side, std::string_view name, std::string_view text,
                    std::size_t offset) {
  constexpr std::size_t kMargin = 60;
  const std::string_view before = text.substr(0, offset);
  const std::string place =
      fmt::format("  {}: {}:{}", side, name, std::ranges::count(before, '\n') + 1);
  if (offset == text.size()) return place + ": the file ends\n";

  const std::size_t start = std::min(text.find_first_not_of(" \t", before.rfind('\n') + 1), offset);
  const std::size_t end = std::min(text.find('\n', offset), text.size());
  const std::size_t first = offset - std::min(offset - start, kMargin);
  const std::size_t last = std::min(end, offset + kMargin);
  const std::string left = (first > start ? "..." : "") + printable_text(before.substr(first));
  return fmt::format("{}\n    {}{}{}\n    {:{}}^\n", place, left,
                     printable_text(text.substr(offset, last - offset)), last < end ? "..." : "",
                     "", left.size());
}

}  // namespace

bool asks_for_cpp(std::span<const std::string> words) {
  return std::ranges::any_of(words, [](std::string_view word) {
    if (!word.starts_with("-gen-") && !word.starts_with("--gen-")) return false;
    return std::ranges::count(kDocumentActions, word.substr(word.find('g'))) == 0;
  });
}

std::string describe_difference(const OutputFiles& reference, const OutputFiles& ours,
                                bool is_cpp) {
  for (const auto& [name, wanted] : reference) {
    const auto own = ours.find(name);
    if (own == ours.end()) return fmt::format("  only the reference writes {}\n", name);
    if (const auto parting = (is_cpp ? where_cpp_parts : where_bytes_part)(wanted, own->second)) {
      return excerpt("reference", name, wanted, parting->in_first) +
             excerpt("Tablewright", name, own->second, parting->in_second);
    }
  }
  for (const auto& [name, text] : ours) {
    if (!reference.contains(name)) return fmt::format("  only Tablewright writes {}\n", name);
  }
  return "";
}

}  // namespace tablewright

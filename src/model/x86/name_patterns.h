// Patterns for the names and mnemonics of X86's instructions. `?` stands for one letter and `*` for
// any number, as few as will do.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace tablewright::x86 {

bool matches_any(std::span<const std::string_view> patterns, std::string_view name);

/// Each `*` in `to` is what the next `*` in `from` stood for.
struct Renaming {
  std::string_view from;
  std::string_view to;

  /// Nothing if the name does not match `from`.
  std::optional<std::string> apply(std::string_view name) const;
};

}  // namespace tablewright::x86

// The elements of generated arrays.
#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>

#include "base/code_writer.h"
#include "emit/cpp/literals.h"

namespace tablewright {

/// Appends a number or a text, and a comma.
template <typename Spelling>
void append_item(std::string& line, const Spelling& spelling) {
  if constexpr (std::integral<Spelling>) {
    append_number(line, spelling);
  } else {
    line += spelling;
  }
  line += ',';
}

/// Writes each of `items` and a comma, several to a line. `spell` gives an item's text or number.
template <typename Items, typename Spell = std::identity>
void write_items(CodeWriter& out, const Items& items, Spell spell = {}) {
  constexpr std::size_t kWidth = 72;
  std::string line;
  for (const auto& item : items) {
    if (!line.empty()) line += ' ';
    append_item(line, std::invoke(spell, item));
    if (line.size() < kWidth) continue;
    out.line(line);
    line.clear();
  }
  if (!line.empty()) out.line(line);
}

/// `declaration = { items };`
template <typename Items, typename Spell = std::identity>
void write_array(CodeWriter& out, std::string_view declaration, const Items& items,
                 Spell spell = {}) {
  out.open("{} =", declaration);
  write_items(out, items, spell);
  out.close("};");
}

/// `{ a, b, },` on one line: a row of an array of arrays.
template <typename Items, typename Spell = std::identity>
void write_row(CodeWriter& out, const Items& items, Spell spell = {}) {
  std::string line = "{";
  for (const auto& item : items) append_item(line += ' ', std::invoke(spell, item));
  out.line(line += " },");
}

}  // namespace tablewright

// The elements of generated arrays.
#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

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

/// A line of items ends once it is this long.
constexpr std::ptrdiff_t kItemLineWidth = 72;
constexpr std::size_t kLongestShortItem = kLongestNumber;

/// `write_items` for tables with millions of them. `put(char*, item)` writes up to
/// `kLongestShortItem` characters, and gives their end.
template <typename Items, typename Put>
void write_short_items(CodeWriter& out, const Items& items, Put put) {
  char line[kItemLineWidth + kLongestShortItem + 1];
  char* next = line;
  for (const auto& item : items) {
    if (next != line) *next++ = ' ';
    next = put(next, item);
    *next++ = ',';
    if (next - line >= kItemLineWidth) out.line({line, std::exchange(next, line)});
  }
  if (next != line) out.line({line, next});
}

/// Writes each of `items` and a comma, several to a line. `spell` gives an item's text or number.
template <typename Items, typename Spell = std::identity>
void write_items(CodeWriter& out, const Items& items, Spell spell = {}) {
  using Spelling = std::invoke_result_t<Spell&, decltype(*std::begin(items))>;
  if constexpr (std::integral<std::remove_cvref_t<Spelling>>) {
    write_short_items(out, items, [&](char* next, const auto& item) {
      return put_number(next, std::invoke(spell, item));
    });
  } else {
    std::string line;
    for (const auto& item : items) {
      if (!line.empty()) line += ' ';
      append_item(line, std::invoke(spell, item));
      if (std::ssize(line) < kItemLineWidth) continue;
      out.line(line);
      line.clear();
    }
    if (!line.empty()) out.line(line);
  }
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

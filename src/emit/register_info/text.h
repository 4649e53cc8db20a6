// How -gen-register-info spells its lists.
#pragma once

#include <concepts>
#include <functional>
#include <string>
#include <string_view>

#include "emit/register_info/plan.h"

namespace tablewright {

/// Writes each of `items` and a comma, several to a line. `spell` gives an item's text or number.
template <typename Items, typename Spell = std::identity>
void write_items(CodeWriter& out, const Items& items, Spell spell = {}) {
  constexpr std::size_t kWidth = 72;
  std::string line;
  for (const auto& item : items) {
    if (!line.empty()) line += ' ';
    const auto& spelling = std::invoke(spell, item);
    if constexpr (std::integral<std::remove_cvref_t<decltype(spelling)>>) {
      append_number(line, spelling);
    } else {
      line += spelling;
    }
    line += ',';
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

/// The same for a table, whose `print` receives `append`.
template <typename Sequence, typename... Append>
void write_table(CodeWriter& out, std::string_view declaration,
                 const SequenceTable<Sequence>& table, Append... append) {
  out.open("{} =", declaration);
  table.print(out, append...);
  out.close("};\n");
}

/// Spells a register's number as its enumerator.
inline auto enumerators(const Registers& registers) {
  return [&](RegisterNumber number) -> std::string_view { return registers[number].enumerator; };
}

/// The first `count` bits of a set, as hexadecimal words of `width` bits, the lowest first.
void write_bits(CodeWriter& out, const BitSet& bits, unsigned count, unsigned width);
/// "LaneBitmask(0x...)"
std::string lanes_text(LaneMask lanes);

}  // namespace tablewright

#pragma once

#include <cstddef>
#include <string>

#include "base/code_writer.h"

namespace tablewright::instr_info {

/// Writes the elements of an array, each with a comma, and `per_line` on a line.
/// `append(std::string&, element)` spells one.
template <typename Range, typename Append>
void print_elements(const Range& elements, std::size_t per_line, Append append, CodeWriter& out) {
  std::string line;
  std::size_t count = 0;
  for (const auto& element : elements) {
    if (!line.empty()) line += ' ';
    append(line, element);
    line += ',';
    if (++count % per_line == 0) {
      out.line(line);
      line.clear();
    }
  }
  if (!line.empty()) out.line(line);
}

/// Writes `{a, b, },`: one row of an array of arrays.
template <typename Range, typename Append>
void print_row(const Range& elements, Append append, CodeWriter& out) {
  std::string line = "{";
  for (const auto& element : elements) {
    append(line, element);
    line += ", ";
  }
  out.line(line += "},");
}

}  // namespace tablewright::instr_info

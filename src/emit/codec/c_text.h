// What the two files of a library are written with. Their fixed code is in templates/, where
// `NAME_` stands for the prefix and `@slot@` for text that depends on the description.
#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/code_writer.h"
#include "emit/codec/plan.h"
#include "emit/encodings/formula_code.h"

namespace tablewright::codec {

std::string_view header_template();
std::string_view source_template();

class Slots {
 public:
  explicit Slots(const Plan& plan);

  /// A line that holds only a slot goes if the text is empty.
  void set(std::string_view slot, std::string text);
  void set(std::string_view slot, CodeWriter& lines) { set(slot, lines.take()); }
  void set(std::string_view slot, std::size_t number) { set(slot, std::to_string(number)); }
  /// As the elements of an array, several to a line. C has no empty array, so none gives `filler`.
  void set_elements(std::string_view slot, const std::vector<std::string>& elements,
                    std::string_view filler = "0");
  template <typename Range, typename Spell>
  void set_each(std::string_view slot, const Range& items, Spell spell,
                std::string_view filler = "0") {
    std::vector<std::string> elements;
    elements.reserve(std::size(items));
    for (const auto& item : items) elements.push_back(fmt::to_string(spell(item)));
    set_elements(slot, elements, filler);
  }
  /// As the narrowest unsigned type for numbers below `limit`.
  void set_type(std::string_view slot, std::size_t limit);

  /// The slots' own texts stay as they are.
  std::string fill(std::string_view text) const;

 private:
  std::vector<std::pair<std::string, std::string>> replacements_;
};

/// Writes formulas inside one function. What an expression needs is declared first, in `out`.
class Expressions {
 public:
  Expressions(const Plan& plan, CodeWriter& out);

  std::string value(Formula it, std::string_view argument = {}) {
    return declared(writer_.value(it, argument));
  }
  std::string test(Formula it, std::string_view argument = {}) {
    return declared(writer_.test(it, argument));
  }

 private:
  std::string declared(const FormulaCode& code);

  std::string prefix_;
  CodeStyle style_;
  FormulaWriter writer_;
  CodeWriter& out_;
};

/// A constant of C, which has no literal for the lowest.
std::string signed_literal(std::int64_t value);

}  // namespace tablewright::codec

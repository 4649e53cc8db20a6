// Formulas as expressions of C++, C or Rust, in which the instruction is called `word`.
#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "emit/encodings/source_text.h"
#include "model/meanings/formula.h"

namespace tablewright {

struct CodeStyle {
  Language language;
  /// Of each name at the top level, for C.
  std::string_view prefix;
  /// Whether the word is a `Word`, which is an array of limbs, and not 64 bits.
  bool is_wide;
};

/// Replaces `@` by the prefix, `U64` by the integer, `U64_OF` and `I64_OF` by casts, and `FUNCTION`
/// by what declares a function that a header may define.
std::string in_style(std::string_view text, const CodeStyle& style);

/// Its texts are for `in_style`.
struct FormulaCode {
  /// Declarations that must come first: of tables, and of each part that is used twice.
  std::vector<std::string> locals;
  std::string result;
};

/// The locals of one writer all have names of their own. Its code may call `width_of(value)` and
/// `index_of(table, size, value)`.
class FormulaWriter {
 public:
  FormulaWriter(const meanings::Formulas& formulas, const CodeStyle& style)
      : formulas_(formulas), style_(style), is_rust_(style.language == Language::kRust) {}

  /// `argument` is the code for `Formula::kArgument`.
  FormulaCode value(meanings::Formula root, std::string_view argument = {});
  /// For an `if` of C or C++.
  FormulaCode test(meanings::Formula root, std::string_view argument = {});

 private:
  void start(meanings::Formula root, std::string_view argument);
  void count_uses(meanings::Formula formula);
  std::string literal(std::uint64_t value) const;
  std::string expression(meanings::Formula formula);
  std::string condition(meanings::Formula formula, bool is_wanted);
  std::array<std::string, 3> inputs_of(const meanings::FormulaNode& node);
  std::string spell(const meanings::FormulaNode& node);
  std::string apply(meanings::Op op, const std::array<std::string, 3>& inputs) const;
  std::string word_bits(const meanings::FormulaNode& node) const;
  std::string table_use(const meanings::FormulaNode& node);

  const meanings::Formulas& formulas_;
  CodeStyle style_;
  bool is_rust_;
  unsigned local_count_ = 0;
  /// These are about one root.
  std::string_view argument_;
  std::vector<std::string> locals_;
  std::map<meanings::Formula, unsigned> uses_;
  std::map<meanings::Formula, std::string> names_;
};

}  // namespace tablewright

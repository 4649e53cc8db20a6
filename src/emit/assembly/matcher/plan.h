// All that an assembler's matcher is printed from. It is made in stages, each with a file:
//
//     instructions and aliases -> spellings -> match classes -> forms -> conversions
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "emit/assembly/matcher/conversions.h"
#include "emit/cpp/switches.h"
#include "emit/predicates/features.h"
#include "model/assembly/aliases.h"
#include "model/registers/registers.h"

namespace tablewright::matcher {

/// A row of the table that the matcher searches.
struct Row {
  const Form* form;
  /// Indices into the plan's lists.
  unsigned mnemonic = 0;
  unsigned requirements = 0;
  unsigned recipe = 0;
};

/// A class of operand that has a parser of its own, and the places at which a row may have it.
struct ParserRow {
  const Row* row;
  ClassIndex wanted;
  std::uint32_t place_mask;
};

struct Mnemonic {
  /// In lower case.
  std::string text;
  /// In `Plan::mnemonic_table`, where each follows its length.
  unsigned offset;
};

struct MnemonicAliases {
  /// With the number of each variant that has a case of its own. They are tried first.
  std::vector<std::pair<int, std::vector<MnemonicRenaming>>> of_variants;
  std::vector<MnemonicRenaming> shared;
};

struct Plan {
  /// Takes only the instructions whose names start with `prefix`. Throws a `Failure`.
  Plan(const Target& target, unsigned parser_number, std::string_view prefix);
  Plan(const Plan&) = delete;
  Plan& operator=(const Plan&) = delete;

  Release release;
  /// "ARM", and then "ARMAsmParser" and "ARMOperand".
  std::string_view target_name;
  AssemblyParser parser;
  std::string parser_class;
  std::string operand_class;

  const AssemblerPredicates& predicates;
  Spellings spellings;
  MatchClasses classes;
  std::vector<Form> forms;
  Conversions conversions;

  std::string_view opcode_scope;
  const Registers& registers;

  /// In the order in which they are tried, with all variants mixed.
  std::vector<Row> rows;
  std::vector<ParserRow> parser_rows;
  /// Ascending.
  std::vector<Mnemonic> mnemonics;
  std::string mnemonic_table;
  /// In the order of `is_listed_before`. The first is empty.
  std::vector<RequiredPredicates> requirements;
  std::optional<MnemonicAliases> mnemonic_aliases;
  /// Each returns a register.
  std::vector<StringCase> register_names;
  std::vector<StringCase> alternative_register_names;
  /// For error messages, in the order of the predicates' definitions.
  std::vector<std::pair<const AssemblerPredicates::Entry*, std::string_view>> predicate_names;

  /// The most that any form has.
  std::size_t most_places = 0;
  bool has_optional_operands = false;
  bool has_deprecations = false;
  /// For inline assembly: whether a tie may add no operand, and whether a fixed value marks operand
  /// 0, which does no harm if that is the mnemonic.
  bool has_bare_ties = false;
  bool fixed_values_mark = true;
};

}  // namespace tablewright::matcher

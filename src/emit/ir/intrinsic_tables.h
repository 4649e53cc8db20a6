// The larger tables of `-gen-intrinsic-impl`. A `plan_` function may throw a `Failure`.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

#include "emit/tables/sequence_table.h"
#include "model/field_widths.h"
#include "model/ir/intrinsics.h"

namespace tablewright {
class Diagnostics;
class FlagValues;
}  // namespace tablewright

namespace tablewright::ir {

/// By number, from 1. It is not empty.
using IntrinsicList = std::span<const Intrinsic* const>;

/// The types of the intrinsics.
struct SignatureTables {
  /// Set in a word that holds an offset into `long_ones`. Any other holds codes of 4 bits.
  static constexpr unsigned kIsOffset = 1U << 15;

  /// One for each intrinsic.
  std::vector<unsigned> words;
  SequenceTable<std::vector<std::uint8_t>> long_ones;
};

SignatureTables plan_signatures(IntrinsicList intrinsics, const FieldWidths& widths);
void print_signatures(CodeWriter& out, const SignatureTables& tables);

/// Sets and lists are numbered in order of first use.
struct AttributeTables {
  /// `IntrinsicProperties::flags`, and the bits of an `llvm::MemoryEffects`.
  using FunctionSet = std::pair<unsigned, unsigned>;
  /// The attributes of one argument, without its position.
  using ArgumentSet = std::vector<ArgumentAttribute>;
  /// Positions, each with the number of an `ArgumentSet`.
  using ArgumentList = std::vector<std::pair<unsigned, unsigned>>;
  struct Entry {
    /// `no_function_set()` if it has none.
    unsigned function_set;
    unsigned argument_list;
  };

  /// An entry is one integer, with a field of each of these widths.
  unsigned function_set_bits() const;
  unsigned argument_list_bits() const;
  unsigned no_function_set() const { return (1U << function_set_bits()) - 1; }

  std::vector<FunctionSet> function_sets;
  std::vector<ArgumentSet> argument_sets;
  std::vector<ArgumentList> argument_lists;
  SequenceTable<ArgumentList> list_table;
  /// One for each intrinsic.
  std::vector<Entry> entries;
};

AttributeTables plan_attributes(IntrinsicList intrinsics, const FieldWidths& widths,
                                Diagnostics& diagnostics);
void print_attributes(CodeWriter& out, const AttributeTables& tables);

/// The intrinsics that one compiler's built-in functions stand for.
struct BuiltinTables {
  struct Family {
    /// What all of its names start with. The tables leave it out.
    std::string_view stem;
    std::map<std::string_view, const Intrinsic*> by_name;
  };

  /// As in the name of the generated function.
  std::string_view compiler;
  /// By target prefix.
  std::map<std::string_view, Family> families = {};
};

BuiltinTables plan_builtins(IntrinsicList intrinsics, std::string_view compiler,
                            std::string_view Intrinsic::* builtin);
void print_builtins(CodeWriter& out, const BuiltinTables& tables, const FlagValues& flags);

}  // namespace tablewright::ir

// The intrinsics' attributes, which are the largest tables of `-gen-intrinsic-impl`.
#pragma once

#include <span>
#include <utility>
#include <vector>

#include "emit/tables/sequence_table.h"
#include "model/field_widths.h"
#include "model/ir/intrinsics.h"

namespace tablewright {
class Diagnostics;
}

namespace tablewright::ir {

/// By number, from 1. It is not empty.
using IntrinsicList = std::span<const Intrinsic* const>;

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

/// Throws a `Failure`.
AttributeTables plan_attributes(IntrinsicList intrinsics, const FieldWidths& widths,
                                Diagnostics& diagnostics);
void print_attributes(CodeWriter& out, const AttributeTables& tables);

}  // namespace tablewright::ir

// The intrinsics' attributes, which are the largest tables of `-gen-intrinsic-impl`.
#pragma once

#include <compare>
#include <span>
#include <utility>
#include <vector>

#include "emit/ir/intrinsic_list.h"
#include "emit/tables/sequence_table.h"

namespace tablewright {
class Diagnostics;
}

namespace tablewright::ir {

/// Sets and lists are numbered in order of first use.
struct AttributeTables {
  struct FunctionSet {
    /// As in `IntrinsicProperties`.
    unsigned flags;
    /// The bits of an `llvm::MemoryEffects`, and whether they are among the attributes.
    unsigned effects;
    bool limits_memory;

    std::strong_ordering operator<=>(const FunctionSet&) const = default;
  };
  /// The attributes of one argument, without its position.
  using ArgumentSet = std::vector<ArgumentAttribute>;
  /// Positions, each with the number of an `ArgumentSet`.
  using ArgumentList = std::vector<std::pair<unsigned, unsigned>>;
  struct Entry {
    /// 0 for an empty set, in a release that gives those no number.
    unsigned function_set;
    bool has_function_attributes;
    unsigned argument_list;
  };

  std::vector<FunctionSet> function_sets;
  std::vector<ArgumentSet> argument_sets;
  /// Up to LLVM 21 a list is a case of a `switch` that adds the function's set too. So it is here
  /// again for each way to do that.
  std::vector<ArgumentList> argument_lists;
  SequenceTable<ArgumentList> list_table;
  /// One for each intrinsic.
  std::vector<Entry> entries;
};

/// Throws a `Failure`.
AttributeTables plan_attributes(IntrinsicList intrinsics, const Target& target,
                                Diagnostics& diagnostics);
void print_attributes(CodeWriter& out, const AttributeTables& tables, Release release);

// `Intrinsic::getAttributes` as a `switch`, with its table.

/// The first entry that has each list, in the order of the lists' attributes.
std::vector<AttributeTables::Entry> attribute_cases(const AttributeTables& tables);
void print_attribute_lookup_21(CodeWriter& out, const AttributeTables& tables, Release release);
void print_attribute_lookup_19(CodeWriter& out, const AttributeTables& tables, Release release);

/// The functions of attributes are told the types of the arguments, which a range needs.
inline constexpr Releases kTypedAttributes = after(kLlvm20);

}  // namespace tablewright::ir

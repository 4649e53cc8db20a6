// The types of the intrinsics: a word for each, which holds a short signature or points to a long
// one.
#pragma once

#include <cstdint>
#include <vector>

#include "emit/ir/intrinsic_list.h"
#include "emit/tables/sequence_table.h"

namespace tablewright::ir {

struct SignatureTables {
  using Bytes = std::vector<std::uint8_t>;

  /// One for each intrinsic. One whose top bit is set holds an offset into `long_ones`, and any
  /// other holds codes of 4 bits.
  std::vector<unsigned> words;
  SequenceTable<Bytes> long_ones;
};

/// Throws a `Failure`.
SignatureTables plan_signatures(IntrinsicList intrinsics, const Target& target);
void print_signatures(CodeWriter& out, const SignatureTables& tables, Release release);

}  // namespace tablewright::ir

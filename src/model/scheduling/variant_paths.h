#pragma once

#include <vector>

#include "model/scheduling/read_writes.h"

namespace tablewright {

/// One way of choosing among the variants in some operand lists.
struct VariantPath {
  struct Choice {
    const ReadWrite* variant;
    const Record* predicate;
  };

  std::vector<Choice> choices;
  /// For each operand, the sequence that it has come to.
  std::vector<ReadWriteList> writes = {};
  std::vector<ReadWriteList> reads = {};
};

/// Whether anything in the lists could be a variant on some model. Few lists have one.
bool may_vary(const OperandLists& lists);

/// Every path with at least one choice, in the order in which they are to be tried.
/// Throws a `Failure`.
std::vector<VariantPath> variant_paths(const OperandLists& lists, const ProcessorModel& model);

}  // namespace tablewright

#include "emit/codec/word_order.h"

#include <utility>
#include <vector>

namespace tablewright::codec {

WordOrder::WordOrder(Simplifier& simplifier, const StoredEncoding& encoding)
    : simplifier_(&simplifier) {
  std::vector<FieldRun> runs = encoding.order.runs_in_memory();
  if (encoding.order.endian == Endian::kBig) {
    for (FieldRun& run : runs) run.at = 8 * (encoding.size - 1 - run.at / 8) + run.at % 8;
  }
  inst_ = simplifier.simplify(simplifier.formulas().gather(runs));
  for (FieldRun& run : runs) std::swap(run.at, run.from);
  word_ = simplifier.simplify(simplifier.formulas().gather(runs));
}

std::uint64_t WordOrder::placed(const WideWord& bits) const {
  const std::uint64_t inst = bits.limb(0);
  return simplifier_->formulas().evaluate(word_, &inst);
}

}  // namespace tablewright::codec

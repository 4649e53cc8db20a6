// Between the word that a description calls `Inst`, and the plan's, which is the bytes in memory.
// They differ for an instruction that is stored in several units, such as Thumb's.
#pragma once

#include <cstdint>

#include "emit/codec/simplifier.h"
#include "model/encodings/stored_encoding.h"

namespace tablewright::codec {

/// What a word holds.
constexpr unsigned kLongestInstruction = 8;

class WordOrder {
 public:
  /// The encoding's byte order is known, and it is no longer than `kLongestInstruction`.
  WordOrder(Simplifier& simplifier, const StoredEncoding& encoding);

  /// A formula of `Inst`, as a simplified one of the plan's word.
  Formula of_word(Formula of_inst) const { return simplifier_->substitute(of_inst, inst_); }
  /// Some bits of `Inst`, in their places in the plan's word.
  Formula placed(Formula bits) const { return simplifier_->substitute(word_, bits); }
  std::uint64_t placed(const WideWord& bits) const;

 private:
  Simplifier* simplifier_;
  /// Each as a formula of the other.
  Formula inst_;
  Formula word_;
};

}  // namespace tablewright::codec

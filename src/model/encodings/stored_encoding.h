// An encoding as memory holds it. For most instructions that is `Inst` in some order of bytes. A
// few of LLVM's targets finish the word in their code emitter's C++, with nothing in the
// description to show it: BPF puts the high half of a 64-bit constant in a second slot, for one.
#pragma once

#include <optional>
#include <string_view>

#include "model/encodings/byte_order.h"
#include "model/encodings/encoding.h"

namespace tablewright {

/// It has the fixed bits and the fields that the target's C++ adds.
struct StoredEncoding : Encoding {
  /// In bytes. If that is less than `width()`, only the low bits count.
  unsigned size = 0;
  ByteOrder order = {};
  /// The unset bits that LLVM writes as 1. It writes the others as 0.
  WideWord unset_ones = {};
  /// Empty, or why these bytes alone are no instruction.
  std::string_view why_partial = {};
};

/// Each function may throw a `Failure`.
class Storage {
 public:
  /// `chosen` is as for `ByteOrders`.
  Storage(const Target& target, std::optional<Endian> chosen);

  std::optional<Endian> endian() const { return orders_.endian(); }
  StoredEncoding of(const Instruction& instruction, const Encoding& encoding) const;

 private:
  ByteOrders orders_;
  void (*finish_)(const Instruction& instruction, StoredEncoding& word) = nullptr;
};

}  // namespace tablewright

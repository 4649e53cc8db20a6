// How a decoder recovers the operands from a word that it has recognised.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "model/encodings/encoding.h"

namespace tablewright {

class Target;
struct DecoderEntry;

/// One operand, or one named part of an operand. Equal ones are decoded by the same code.
struct OperandDecoding {
  /// The C++ function that turns the value into slots of an `MCInst`. Empty for a plain number.
  std::string method;
  /// Whether that function may turn the word down, so that the decoder tries other entries.
  bool may_refuse = false;
  /// False if the operand has no bits at all, as with `bits<0>`, and the function supplies it.
  bool has_value = true;
  /// Whether the value may not fit the narrowest integer that holds the word.
  bool outgrows_word = false;
  /// The value is `constant` with the runs of the word added to it.
  std::uint64_t constant = 0;
  absl::InlinedVector<FieldRun, 2> runs = {};

  bool is_constant() const { return has_value && runs.empty(); }

  bool operator==(const OperandDecoding&) const = default;
  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const OperandDecoding& it) {
    return Hash::combine(std::move(hash), it.method, it.constant, it.runs);
  }
};

/// The code that fills an `MCInst`: a step for each operand, or one call with the whole word.
struct Decoder {
  /// In the order of their slots.
  std::vector<OperandDecoding> operands = {};
  /// The C++ function that gets the word, and adds all further operands. May be empty.
  std::string method = {};
  bool method_may_refuse = false;

  /// Whether it may turn a word down, so that the search goes on to other entries.
  bool may_refuse() const;

  bool operator==(const Decoder&) const = default;
  template <typename Hash>
  friend Hash AbslHashValue(Hash hash, const Decoder& it) {
    return Hash::combine(std::move(hash), it.method, it.operands);
  }
};

struct OperandDecodings {
  Decoder decoder;
  /// The names of the operands that the encoding says nothing about, where that is a fault.
  std::vector<std::string_view> unencoded;
};

/// It remembers what it learns of operand lists, so use one for many entries, and on one thread.
class OperandDecodingReader {
 public:
  explicit OperandDecodingReader(const Target& target);
  OperandDecodingReader(const OperandDecodingReader&) = delete;
  OperandDecodingReader& operator=(const OperandDecodingReader&) = delete;
  ~OperandDecodingReader();

  /// Throws a `Failure`.
  OperandDecodings read(const DecoderEntry& entry);

 private:
  class State;

  std::unique_ptr<State> state_;
};

/// The decoder of a `RegClassByHwMode`, which hands over to that of the current mode's class.
struct DecoderByMode {
  struct Choice {
    const HardwareMode* mode;
    std::string method;
  };

  std::string method;
  /// As written.
  std::vector<Choice> choices;
};

/// One for each `RegClassByHwMode` that names no `DecoderMethod`, in natural order of name.
std::vector<DecoderByMode> decoders_by_mode(const Target& target);

}  // namespace tablewright

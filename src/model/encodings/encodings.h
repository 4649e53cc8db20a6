// The encodings of a target's instructions, one at a time or all together.
#pragma once

#include <span>
#include <vector>

#include "model/encodings/encoding.h"
#include "model/field_key.h"

namespace tablewright {

class HardwareModes;
class Target;

/// Reads encodings one instruction at a time, without building those of the others.
class EncodingReader {
 public:
  explicit EncodingReader(const Target& target);

  /// Whether it has an `Inst`, or a choice of them by mode. X86's instructions have neither.
  bool has_encoding(const Instruction& instruction) const;
  /// The result points to `instruction`. Throws a `Failure`.
  InstructionEncodings read(const Instruction& instruction) const;
  /// The `Inst` of `source`, as an encoding of `instruction` in no particular mode.
  Encoding read_inst(const Record& source, const Instruction& instruction) const;

 private:
  const HardwareModes& modes_;
  bool from_top_;
  FieldKey inst_;
  FieldKey by_mode_;
  FieldKey post_encoder_;
};

/// A part of `Target`: the encodings of `InstructionSet::real()`, which must all have one, and all
/// of the same kind.
class Encodings {
 public:
  explicit Encodings(const Target& target);

  /// In the order of opcodes.
  std::span<const InstructionEncodings> all() const { return all_; }
  /// Whether they are dags rather than `bits`.
  bool are_variable_length() const { return are_variable_length_; }
  unsigned max_width() const { return max_width_; }
  /// The modes on which some encoding depends, by ascending ID.
  std::span<const HardwareMode* const> modes() const { return modes_; }

 private:
  void summarise(Diagnostics& faults);

  std::vector<InstructionEncodings> all_;
  bool are_variable_length_ = false;
  unsigned max_width_ = 0;
  std::vector<const HardwareMode*> modes_;
};

}  // namespace tablewright

// One instruction with its word and the values in it: what `decode` finds and `encode` makes.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "explore/words/register_fields.h"
#include "explore/words/word_fields.h"
#include "model/encodings/byte_order.h"

namespace tablewright {

class MachineCode;

struct FieldReading {
  WordField field;
  WideWord value;
  /// Null unless the field holds a register.
  const Record* register_class = nullptr;
  /// Null also if no register of the class has the value.
  const Register* named_register = nullptr;
};

struct Reading {
  const Instruction* instruction;
  const Encoding* encoding;
  WideWord word;
  ByteOrder order;
  std::vector<FieldReading> fields = {};
  /// The `SoftFail` bits that differ from the encoding's.
  WideWord soft_failed = {};
  /// How many bits had to match.
  unsigned fixed_count = 0;

  unsigned size() const { return word.width() / 8; }
  bool has_stray_register() const;
  void add_field(WordField field, WideWord value, const std::optional<RegisterField>& registers);
};

struct WordOptions {
  std::optional<Endian> endian = {};
  /// Null stands for any mode in decoding, and for the default one in encoding.
  const HardwareMode* mode = nullptr;
};

/// The instructions that `code` could be, with the most fixed bits first. If none takes all of its
/// bytes, then those that it starts with. Throws a `Failure` if the target has nothing to decode.
std::vector<Reading> decode(const Target& target, const MachineCode& code,
                            const WordOptions& options);

/// For null, the only encoding or the default mode's. Throws a `Failure` if there is none.
const Encoding& encoding_in_mode(const InstructionEncodings& encodings, const HardwareMode* mode);

/// Each of `assignments` reads `field=value`. Throws a `Failure` with all that is wrong in them.
Reading encode(const Target& target, const Instruction& instruction, const Encoding& encoding,
               std::span<const std::string> assignments, const WordOptions& options);

/// Throws a `Failure` for X86, whose instructions are encoded by C++ alone.
void refuse_x86(const Target& target);

}  // namespace tablewright

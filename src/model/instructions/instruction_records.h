// What an instruction's record tells at a glance. None of it fails, so it serves to choose among
// instructions before the operands and bits of any are read.
#pragma once

#include <optional>
#include <string_view>

#include "model/field_key.h"

namespace tablewright {

class InstructionRecords {
 public:
  explicit InstructionRecords(const RecordSet& records);

  bool is_instruction(const Record& record) const { return record.is_a(instruction_); }
  /// A description of something else may have a class `Instruction` too, but without operands.
  bool is_machine_instruction(const Record& record) const;
  bool is_pseudo(const Record& instruction) const;
  /// Whether it is no pseudo, and has bits in `Inst`, a choice of them by mode, or X86's opcode.
  bool is_encoded(const Record& instruction) const;

 private:
  const Class* instruction_;
  FieldKey is_pseudo_;
  FieldKey inst_;
  FieldKey by_mode_;
};

/// The C++ method that rewrites the instruction's finished word, or empty.
std::string_view post_encoder_name(const Record& instruction);
/// Of the record that has an `Inst`. Empty if it is in none.
std::string_view decoder_namespace_name(const Record& source);

namespace x86 {

/// The opcode as the description writes it, for people and for other tools. The texts are names of
/// records, such as "TB", "PD", "MRMDestReg" and "EncVEX".
struct OpcodeNames {
  unsigned opcode;
  std::string_view map;
  std::string_view prefix;
  std::string_view form;
  std::string_view scheme;

  bool is_pseudo() const { return form == "Pseudo"; }
};

/// Nothing for an instruction of another target. It reads no other record, and no field that only
/// some releases of LLVM have.
std::optional<OpcodeNames> opcode_names_of(const Record& instruction);

}  // namespace x86

}  // namespace tablewright

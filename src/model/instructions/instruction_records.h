// What an instruction's record tells at a glance. None of it fails, so it serves to choose among
// instructions before the operands and bits of any are read.
#pragma once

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

}  // namespace tablewright

#pragma once

#include <optional>
#include <vector>

#include "emit/encodings/plan.h"
#include "model/encodings/encodings.h"
#include "model/encodings/stored_encoding.h"
#include "model/instructions/instruction.h"

namespace tablewright {

/// Turns instructions into entries of the plan, one at a time, so that a fault in one that nobody
/// asks for does no harm.
class InstructionPlanner {
 public:
  InstructionPlanner(const Target& target, std::optional<Endian> endian);

  std::optional<Endian> endian() const { return storage_.endian(); }

  struct Result {
    /// That of the first entry.
    ByteOrder order;
    /// One for each hardware mode, or else one.
    std::vector<PlannedInstruction> entries;
  };

  /// These throw a `Failure`.
  Result plan(const Record& record) { return read(record, true); }
  /// Only names, widths, opcodes and their masks, which is quicker.
  Result outline(const Record& record) { return read(record, false); }

 private:
  Result read(const Record& record, bool in_full);
  void add_fields(const Instruction& instruction, const Encoding& encoding,
                  PlannedInstruction& entry) const;

  const Target& target_;
  Storage storage_;
  const FieldRoles& roles_;
  InstructionReader instructions_;
  EncodingReader encodings_;
};

}  // namespace tablewright

#include "model/encodings/encoding.h"

#include <algorithm>

#include "model/instructions/instruction.h"
#include "records/provenance.h"
#include "records/record.h"

namespace tablewright {

WideWord Encoding::mask_of(const EncodedField& field) const {
  WideWord mask(width());
  for (const FieldRun& run : field.runs) mask.set(run.at, run.width);
  return mask;
}

const Encoding* InstructionEncodings::in_mode(const HardwareMode& mode) const {
  if (!depends_on_mode) return &encodings.front();
  const auto found = std::ranges::find(encodings, &mode, &Encoding::mode);
  return found != encodings.end() ? &*found : nullptr;
}

void require_operand(const Instruction& instruction, const Encoding& encoding,
                     const EncodedField& field) {
  if (field.slot) return;
  const Record& record = *instruction.record;
  if (encoding.is_variable_length) {
    try {
      instruction.operands->resolve(field.name, OperandList::Whole::kAllowed, record);
    } catch (Failure& failure) {
      fail(failure.diagnostic.note(where_given(*encoding.source, "Inst"), "'Inst' was set here"));
    }
  }
  fail(record
           .error("field-without-operand",
                  "'{}' encodes the field '{}', but has no operand of that name{}", record.name(),
                  field.name, instruction.operands->hint_for(field.name))
           .note(encoding.source->where_set(field.name), "the field is here"));
}

}  // namespace tablewright

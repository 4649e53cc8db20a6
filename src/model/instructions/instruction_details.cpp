#include "model/instructions/instruction_details.h"

#include "model/instructions/instruction.h"
#include "records/provenance.h"

namespace tablewright {
namespace {

[[noreturn]] void refuse_target_flags(const Record& record) {
  const BitsView bits = record.get_bits("TSFlags");
  unsigned bit = 0;
  while (bit < bits.width() && bits.is_known(bit)) ++bit;
  fail(record
           .error("unknown-target-flags", "the TSFlags of '{}' must be a number of 64 bits, but {}",
                  record.name(),
                  bit < bits.width() ? fmt::format("bit {} is not known", bit) : "are wider")
           .note(where_given(record, "TSFlags"), "'TSFlags' was last set here"));
}

}  // namespace

InstructionDetailsReader::InstructionDetailsReader(const RecordSet& records)
    : target_flags_(records, "TSFlags"),
      deprecating_feature_(records, "DeprecatedFeatureMask"),
      deprecation_check_(records, "ComplexDeprecationPredicate"),
      named_operands_(records, "UseNamedOperandTable"),
      logical_operands_(records, "UseLogicalOperandMappings") {}

InstructionDetails InstructionDetailsReader::read(const Instruction& instruction) const {
  const Record& record = *instruction.record;
  const std::optional<std::int64_t> target_flags = target_flags_.find(record).as_number();
  if (!target_flags) refuse_target_flags(record);
  InstructionDetails details{.size = record.get_int("Size"),
                             .target_flags = static_cast<std::uint64_t>(*target_flags),
                             .wants_named_operands = named_operands_.get_bit(record),
                             .wants_logical_operands = logical_operands_.get_bit(record)};
  if (deprecation_check_.find(record).exists()) {
    details.deprecation_check = deprecation_check_.get_string(record);
  } else if (const Record* feature = deprecating_feature_.find(record).as_record()) {
    details.deprecating_feature = feature;
  }
  return details;
}

}  // namespace tablewright

#include "model/encodings/encodings.h"

#include <algorithm>

#include "model/encodings/encoding_reader.h"
#include "model/hardware_modes.h"
#include "model/instructions/instruction_set.h"
#include "model/target.h"

namespace tablewright {

EncodingReader::EncodingReader(const Target& target)
    : modes_(target.part<HardwareModes>()),
      from_top_(target.part<TargetDefinition>().numbers_bits_from_top()),
      inst_(target.records(), "Inst"),
      by_mode_(target.records(), "EncodingInfos"),
      post_encoder_(target.records(), "PostEncoderMethod") {}

bool EncodingReader::has_encoding(const Instruction& instruction) const {
  const ValueRef inst = inst_.find(*instruction.record);
  return inst.as_bits() || inst.as_dag() ||
         by_mode_.find(*instruction.record).as_record() != nullptr;
}

InstructionEncodings EncodingReader::read(const Instruction& instruction) const {
  const Record& record = *instruction.record;
  InstructionEncodings result{.instruction = &instruction};
  if (const Record* selector = by_mode_.get_optional_record(record)) {
    result.depends_on_mode = true;
    for (const auto& [mode, source] : modes_.sorted_choices(*selector)) {
      result.encodings.emplace_back(read_inst(*source, instruction)).mode = mode;
    }
    if (result.encodings.empty()) {
      fail(record.error("no-encoding", "the EncodingInfos of '{}' list no mode", record.name()));
    }
  } else {
    result.encodings.push_back(read_inst(record, instruction));
  }
  result.post_encoder = post_encoder_.get_string(record);
  return result;
}

Encoding EncodingReader::read_inst(const Record& source, const Instruction& instruction) const {
  const ValueRef inst = inst_.find(source);
  if (const std::optional<BitsView> bits = inst.as_bits()) {
    return encoding_from_bits(source, *bits, from_top_, *instruction.operands);
  }
  const std::optional<Dag> dag = inst.as_dag();
  if (!dag) {
    fail(source.error("no-encoding", "'{}' needs a field 'Inst' of bits or a dag to be encoded{}",
                      source.name(),
                      &source == instruction.record ? "; if it never is, set 'isPseudo'" : ""));
  }
  if (from_top_) {
    fail(source.error("reversed-dag-encoding",
                      "'isLittleEndianEncoding' reverses bits, but the 'Inst' of '{}' is a dag; "
                      "use 'ascend' or 'descend' instead",
                      source.name()));
  }
  return encoding_from_dag(source, *dag, instruction);
}

Encodings::Encodings(const Target& target) {
  const EncodingReader reader(target);
  const std::span<const Instruction> instructions = target.part<InstructionSet>().real();
  all_.reserve(instructions.size());
  Diagnostics faults;
  for (const Instruction& instruction : instructions) {
    faults.attempt([&] { all_.push_back(reader.read(instruction)); });
    if (faults.is_full()) break;
  }
  if (!all_.empty()) summarise(faults);
  faults.fail_on_errors();
}

void Encodings::summarise(Diagnostics& faults) {
  const Encoding& first = all_.front().encodings.front();
  are_variable_length_ = first.is_variable_length;
  const auto kind = [](const Encoding& it) { return it.is_variable_length ? "a dag" : "bits"; };
  for (const InstructionEncodings& entry : all_) {
    for (const Encoding& encoding : entry.encodings) {
      if (encoding.is_variable_length != are_variable_length_) {
        faults.report(
            encoding.source
                ->error("mixed-encodings",
                        "the 'Inst' of '{}' is {}, but all of a target's must be of one kind",
                        encoding.source->name(), kind(encoding))
                .note(first.source->where, "that of '{}' is {}", first.source->name(),
                      kind(first)));
      }
      max_width_ = std::max(max_width_, encoding.width());
      if (encoding.mode != nullptr && std::ranges::count(modes_, encoding.mode) == 0) {
        modes_.push_back(encoding.mode);
      }
    }
  }
  std::ranges::sort(modes_, {}, &HardwareMode::id);
}

}  // namespace tablewright

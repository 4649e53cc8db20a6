#include "model/instructions/instruction_records.h"

#include "records/record.h"

namespace tablewright {

InstructionRecords::InstructionRecords(const RecordSet& records)
    : instruction_(records.find_class("Instruction")),
      is_pseudo_(records, "isPseudo"),
      inst_(records, "Inst"),
      by_mode_(records, "EncodingInfos") {}

bool InstructionRecords::is_machine_instruction(const Record& record) const {
  return is_instruction(record) && record.find("InOperandList").exists();
}

bool InstructionRecords::is_pseudo(const Record& instruction) const {
  if (is_pseudo_.find(instruction).as_bit() == true) return true;
  // Some of X86's say so only by their form.
  const std::optional<x86::OpcodeNames> names = x86::opcode_names_of(instruction);
  return names && names->is_pseudo();
}

bool InstructionRecords::is_encoded(const Record& instruction) const {
  if (is_pseudo(instruction)) return false;
  if (by_mode_.find(instruction).as_record() != nullptr) return true;
  const ValueRef inst = inst_.find(instruction);
  if (const std::optional<BitsView> bits = inst.as_bits()) {
    return bits->count_unset({0, static_cast<std::uint16_t>(bits->width())}) < bits->width();
  }
  if (const std::optional<Dag> dag = inst.as_dag()) return dag->size() > 0;
  return x86::opcode_names_of(instruction).has_value();
}

std::string_view post_encoder_name(const Record& instruction) {
  return instruction.find("PostEncoderMethod").as_string().value_or("");
}

std::string_view decoder_namespace_name(const Record& source) {
  return source.find("DecoderNamespace").as_string().value_or("");
}

namespace x86 {

std::optional<OpcodeNames> opcode_names_of(const Record& instruction) {
  const auto in = [&](std::string_view field) { return instruction.find(field).as_record(); };
  const Record* map = in("OpMap");
  if (map == nullptr) return std::nullopt;
  const Record* prefix = in("OpPrefix");
  const Record* form = in("Form");
  const Record* scheme = in("OpEnc");
  const std::optional<std::int64_t> opcode = instruction.find("Opcode").as_number();
  if (prefix == nullptr || form == nullptr || scheme == nullptr || !opcode) return std::nullopt;
  return OpcodeNames{static_cast<unsigned>(*opcode), map->name(), prefix->name(), form->name(),
                     scheme->name()};
}

}  // namespace x86

}  // namespace tablewright

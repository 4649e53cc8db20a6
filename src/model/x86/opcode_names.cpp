#include "model/x86/opcode_names.h"

#include "records/record.h"

namespace tablewright::x86 {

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

}  // namespace tablewright::x86

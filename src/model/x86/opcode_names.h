#pragma once

#include <optional>
#include <string_view>

namespace tablewright {
struct Record;
}

namespace tablewright::x86 {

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

}  // namespace tablewright::x86

// The order of the opcodes that all targets share is in no .td file: LLVM fixes it in
// llvm/Support/TargetOpcodes.def. Reading the copy that belongs to the description's own Target.td
// numbers them right for any release.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace tablewright {

class RecordSet;
struct Record;

/// Where the list should be, given one of the generic instructions.
std::string generic_opcode_path(const RecordSet& records, const Record& generic);

/// The names that it lists, in order. Nothing if it cannot be read.
std::optional<std::vector<std::string>> read_generic_opcodes(const std::string& path);

}  // namespace tablewright

// The order of the opcodes that all targets share. It is in no .td file: LLVM fixes it in
// llvm/Support/TargetOpcodes.def.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tablewright {

class RecordSet;
struct Record;

/// The copy that belongs to the description's own Target.td, given one of its generic instructions.
std::string generic_opcode_path(const RecordSet& records, const Record& generic);

/// The names that such a file lists, in order. Nothing if it cannot be read.
std::optional<std::vector<std::string>> read_generic_opcodes(const std::string& path);

/// For a tree of .td files alone: the names of all supported releases, in an order that agrees
/// with each of them. So it also serves a fork that has back-ported some.
std::vector<std::string_view> known_generic_opcodes();

}  // namespace tablewright

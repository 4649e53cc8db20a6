#include "model/architectures/wasm_opcodes.h"

#include "model/instructions/instruction_set.h"
#include "model/target.h"
#include "records/provenance.h"
#include "records/record.h"

namespace tablewright {
namespace {

/// A prefix byte and then one or two bytes, or nothing if the instruction has no opcode.
std::optional<std::uint32_t> bytes_of(const Record& record) {
  const ValueRef inst = record.find("Inst");
  if (!inst.exists()) return std::nullopt;
  const std::optional<std::int64_t> number = inst.as_number();
  if (number == UINT32_MAX) return std::nullopt;
  if (!number || !inst.as_bits() || *number >> 24 != 0) {
    fail(record
             .error("bad-wasm-opcode",
                    "'Inst' of '{}' must be known bits: an opcode of up to three bytes, or 32 ones "
                    "for none",
                    record.name())
             .note(where_given(record, "Inst"), "'Inst' was set here"));
  }
  return *number;
}

/// Several instructions may share an opcode, as the `end`s of all kinds of block do. The first that
/// is marked as canonical stands for them, or else the first with the shortest assembly text.
bool is_better(const Instruction& rival, const Instruction& holder) {
  const auto is_canonical = [](const Instruction& it) { return it.record->get_bit("IsCanonical"); };
  return !is_canonical(holder) &&
         (is_canonical(rival) || rival.assembly.size() < holder.assembly.size());
}

}  // namespace

WasmOpcodes::WasmOpcodes(const Target& target) {
  for (const Instruction& instruction : target.part<InstructionSet>().all()) {
    const std::optional<std::uint32_t> bytes = bytes_of(*instruction.record);
    if (!bytes || !instruction.record->get_bit("StackBased")) continue;
    const unsigned width = *bytes > UINT16_MAX ? 16 : 8;
    const Instruction*& holder = pages[*bytes >> width][*bytes & low_bits(width)];
    if (holder == nullptr || is_better(instruction, *holder)) holder = &instruction;
  }
}

}  // namespace tablewright

#include "model/architectures/wasm_opcodes.h"

#include "model/instructions/instruction_set.h"
#include "model/target.h"
#include "records/provenance.h"
#include "records/record.h"

namespace tablewright {
namespace {

/// Several instructions may share an opcode, as the `end`s of all kinds of block do. The first that
/// is marked as canonical stands for them, or else the first with the shortest assembly text.
bool is_better(const Instruction& rival, const Instruction& holder) {
  const auto is_canonical = [](const Instruction& it) { return it.record->get_bit("IsCanonical"); };
  return !is_canonical(holder) &&
         (is_canonical(rival) || rival.assembly.size() < holder.assembly.size());
}

}  // namespace

bool lacks_wasm_opcode(const Record& instruction) {
  return instruction.find("Inst").as_number() == UINT32_MAX &&
         instruction.find("StackBased").exists();
}

std::optional<WasmOpcode> wasm_opcode_of(const Record& instruction) {
  const ValueRef inst = instruction.find("Inst");
  if (!inst.exists()) return std::nullopt;
  const std::optional<std::int64_t> number = inst.as_number();
  if (number == UINT32_MAX) return std::nullopt;
  if (!number || !inst.as_bits() || *number >> 24 != 0) {
    fail(instruction
             .error("bad-wasm-opcode",
                    "'Inst' of '{}' must be known bits: an opcode of up to three bytes, or 32 ones "
                    "for none",
                    instruction.name())
             .note(where_given(instruction, "Inst"), "'Inst' was set here"));
  }
  const auto bytes = static_cast<unsigned>(*number);
  const unsigned width = bytes > UINT16_MAX ? 16 : 8;
  return WasmOpcode{bytes >> width, static_cast<unsigned>(bytes & low_bits(width))};
}

WasmOpcodes::WasmOpcodes(const Target& target) {
  for (const Instruction& instruction : target.part<InstructionSet>().all()) {
    const std::optional<WasmOpcode> opcode = wasm_opcode_of(*instruction.record);
    if (!opcode || !instruction.record->get_bit("StackBased")) continue;
    const Instruction*& holder = pages[opcode->prefix][opcode->number];
    if (holder == nullptr || is_better(instruction, *holder)) holder = &instruction;
  }
}

}  // namespace tablewright

// Operands by name and by size, in a target whose name is not its opcodes' namespace.
// DIFFERS: the reference looks for logical operands' opcodes in the target's namespace, not theirs.
// ARGS: -gen-instr-info
// SHOW: enum class OpName
// SHOW: OperandMap[]
// SHOW: SizeMap[]
include "inputs/base.td"

let Namespace = "Ops", UseNamedOperandTable = true, UseLogicalOperandMappings = true in {
  def Add : Binary;
  def Load : Op<(outs Reg:$rd), (ins mem:$address, i32imm:$hint)>;
  def Stop : Op<(outs), (ins)>;
  def Sub : Binary;
}
let Namespace = "Ops" in
  def Unlisted : Op<(outs Reg:$other), (ins)>;

// EXPECTED
// out: enum class OpName : uint8_t {
// out:   rd = 0,
// out:   ra = 1,
// out:   rb = 2,
// out:   address = 3,
// out:   hint = 4,
// out:   NUM_OPERAND_NAMES = 5,
// out: };
// out:   static constexpr int8_t OperandMap[][5] = {
// out:     { -1, -1, -1, -1, -1, },
// out:     { 0, 1, 2, -1, -1, },
// out:     { 0, -1, -1, 1, 3, },
// out:   };
// out:   unsigned InstrIdx = getInstructionIndexForOpLookup(Opcode);
// out:   return OperandMap[InstrIdx][(unsigned)Name];
// out: }
// out:   static constexpr OpName OperandMap[][4] = {
// out:     { OpName::NUM_OPERAND_NAMES, OpName::NUM_OPERAND_NAMES, OpName::NUM_OPERAND_NAMES, OpName::NUM_OPERAND_NAMES, },
// out:     { OpName::rd, OpName::ra, OpName::rb, OpName::NUM_OPERAND_NAMES, },
// out:     { OpName::rd, OpName::address, OpName::NUM_OPERAND_NAMES, OpName::hint, },
// out:   };
// out:   unsigned InstrIdx = getInstructionIndexForOpLookup(Opcode);
// out:   return OperandMap[InstrIdx][(unsigned)Idx];
// out: }
// out:   static const unsigned SizeMap[][3] = {
// out:     { 1, 1, 1, },
// out:     { 1, 2, 1, },
// out:     { 0, 0, 0, },
// out:   };
// out:   switch (Opcode) {
// out:     default: return LogicalOpIdx;
// out:     case Ops::Add:
// out:     case Ops::Sub:
// out:       return SizeMap[0][LogicalOpIdx];
// out:     case Ops::Load:
// out:       return SizeMap[1][LogicalOpIdx];
// out:     case Ops::Stop:
// out:       return SizeMap[2][LogicalOpIdx];
// out:   }
// out: }

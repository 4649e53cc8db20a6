// ARGS: -gen-instr-info
// SHOW: ImpOpBase = 
// SHOW: enum class OpName
// SHOW: OperandMap[]
include "../instr_info/inputs/releases.td"

// EXPECTED
// out: static constexpr unsigned BankImpOpBase = sizeof BankInstrTable::OperandInfo / (sizeof(MCPhysReg));
// out: enum class OpName {
// out:   address = 0,
// out:   ra = 1,
// out:   rb = 2,
// out:   rd = 3,
// out:   NUM_OPERAND_NAMES = 4,
// out: };
// out:   static constexpr int8_t OperandMap[][4] = {
// out:     { -1, -1, -1, -1, },
// out:     { -1, 2, 1, 0, },
// out:     { 1, 3, -1, 0, },
// out:   };
// out:   switch (Opcode) {
// out:     case Bank::Old:
// out:       return OperandMap[0][static_cast<unsigned>(Name)];
// out:     case Bank::Add:
// out:       return OperandMap[1][static_cast<unsigned>(Name)];
// out:     case Bank::AddIf:
// out:       return OperandMap[2][static_cast<unsigned>(Name)];
// out:     default: return -1;
// out:   }
// out: }

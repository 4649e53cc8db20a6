// ARGS: -gen-instr-info
// SHOW: std::string &Info) {
// SHOW: LLVM_READONLY int32_t
// SHOW: if (inSense ==
include "../instr_info/inputs/releases.td"

defm : RemapAllTargetPseudoPointerOperands<Words>;

// EXPECTED
// out: bool BankInstrComplexDeprecationInfo(MCInst &Inst, const MCSubtargetInfo &STI, std::string &Info) {
// out:   switch (Inst.getOpcode()) {
// out:     case Bank::Old: return getOldDeprecationInfo(Inst, STI, Info);
// out:   }
// out:   return false;
// out: }
// out: LLVM_READONLY int32_t nothing(uint32_t Opcode) {
// out:   using namespace Bank;
// out:   return -1;
// out: }
// out: LLVM_READONLY int32_t predicated(uint32_t Opcode, enum Sense inSense) {
// out:   using namespace Bank;
// out:   static constexpr uint32_t Table[][3] = {
// out:     { Add, AddIf, INSTRUCTION_LIST_END },
// out:   };
// out:   if (inSense == Sense_yes) return Table[mid][1];
// out:   if (inSense == Sense_no) return Table[mid][2];
// out:   llvm_unreachable("the mapping has no such column");
// out: }

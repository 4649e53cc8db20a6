// The example's models, with its variant.
// ARGS: -gen-subtarget -I $ROOT/examples/wren
// SHOW: WrenWriteLatencyTable[] =
// SHOW: Wren2ModelSchedClasses[] =
include "Wren.td"

// EXPECTED
// out: extern const llvm::MCWriteLatencyEntry WrenWriteLatencyTable[] = {
// out:   {0, 0}, // 0
// out:   {1, 0}, // 1
// out:   {2, 0}, // 2
// out:   {3, 0}, // 3
// out:   {4, 0} // 4
// out: };
// out: static const llvm::MCSchedClassDesc Wren2ModelSchedClasses[] = {
// out:   {DBGFIELD(1) 8191, false, false, false, 0, 0, 0, 0, 0, 0}, // 0 InvalidSchedClass
// out:   {DBGFIELD(19) 8190, false, false, false, 0, 0, 0, 0, 0, 0}, // 1 ADD_ADDI_OR_ORI_XOR_XORI_SUB
// out:   {DBGFIELD(48) 1, false, false, false, 3, 2, 1, 1, 0, 0}, // 2 AND_ANDI_SLT_SLTI_SHL_SHR_MOVHI
// out:   {DBGFIELD(80) 1, false, false, false, 5, 1, 3, 1, 0, 0}, // 3 LDB_LDH_LDW
// out:   {DBGFIELD(92) 1, false, false, false, 1, 1, 1, 1, 0, 0}, // 4 ADD_ADDI_OR_ORI_XORI
// out:   {DBGFIELD(113) 1, false, false, false, 1, 1, 1, 1, 0, 0}, // 5 AND_ANDI_SLT_SLTI_MOVHI
// out:   {DBGFIELD(137) 1, false, false, false, 1, 1, 1, 1, 0, 0}, // 6 MOV_MOVI_COPY
// out:   {DBGFIELD(151) 1, false, false, false, 6, 2, 4, 1, 0, 0}, // 7 MUL
// out:   {DBGFIELD(155) 1, false, false, false, 5, 1, 3, 1, 0, 0}, // 8 RELOAD
// out:   {DBGFIELD(162) 1, false, false, false, 5, 1, 1, 1, 1, 1}, // 9 STB_STH_STW
// out:   {DBGFIELD(174) 1, false, true, false, 3, 2, 1, 1, 0, 0}, // 10 BEQ_BNE_BLT_BGE_JAL_JALR_CALL_JMP_RET
// out:   {DBGFIELD(212) 0, false, false, false, 0, 0, 0, 0, 0, 0}, // 11 Wren3Renamed
// out:   {DBGFIELD(225) 0, false, false, false, 0, 0, 0, 0, 0, 0}, // 12 Wren3Arithmetic
// out:   {DBGFIELD(241) 1, false, false, false, 0, 0, 0, 1, 0, 0}, // 13 Wren2WriteZero
// out:   {DBGFIELD(256) 1, false, false, false, 1, 1, 1, 1, 0, 0}, // 14 WriteAlu
// out:   {DBGFIELD(265) 0, false, false, false, 0, 0, 0, 0, 0, 0}, // 15 Wren3StackLoad
// out:   {DBGFIELD(280) 0, false, false, false, 0, 0, 0, 0, 0, 0}, // 16 Wren3Load
// out: };

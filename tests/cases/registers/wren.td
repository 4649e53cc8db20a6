// ARGS: -gen-register-info -I $ROOT/examples/wren -o WrenGenRegisterInfo.inc
// SHOW: #ifdef GET_REGINFO_ENUM
// SHOW: const MCPhysReg GPR[]
include "Wren.td"

// EXPECTED
// out: #ifdef GET_REGINFO_ENUM
// out: #undef GET_REGINFO_ENUM
// out:   const MCPhysReg GPR[] = {
// out:     Wren::R1, Wren::R2, Wren::R3, Wren::R4, Wren::R5, Wren::R6, Wren::R7, Wren::R8,
// out:     Wren::R9, Wren::R10, Wren::R11, Wren::R12, Wren::R13, Wren::LR, Wren::SP,
// out:     Wren::ZERO,
// out:   };
// out:   const uint8_t GPRBits[] = {
// out:     0xfe, 0xff, 0x01,
// out:   };

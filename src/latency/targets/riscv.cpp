// RV64 in user mode.
#include "latency/targets/tables.h"

namespace tablewright {

TargetTable riscv_table() {
  return {
      .triple = "riscv64-unknown-linux-gnu",
      // Without it, an instruction that has a compressed form becomes that.
      .assembler_directive = ".option exact",
      .hardware_mode = "RV64",
      .false_predicates = "IsRV32 HasVendorXwchc",
      // The stack, global and thread pointers.
      .reserved_registers = "X2 X3 X4 SSP",
      // The mask, which many results must not overlap.
      .avoided_registers = "V0",
      .idle_registers = {{.registers = "VL VTYPE FRM"}},
      .address_shapes = {{"GPRMemZeroOffset", "b"}},
      .operand_rules =
          {
              {.types = "VMaskOp", .is_empty = true},
              {.types = "frmarg", .immediate = 7},  // dyn
              {.types = "immthree", .immediate = 3},
              {.types = "immfour", .immediate = 4},
              {.types = "frmarglegacy VTypeIOp* *_lsb0*", .immediate = 0},
          },
      .privileged =
          "CSRR* HLV* HSV_* H*_[GV]VMA SFENCE_* SINVAL_VMA SCTRCLR CBO_INVAL SF_C* "
          "TH_[DIL]*CACHE_* TH_SFENCE_*",
      .unsafe = "*EBREAK ECALL *UNIMP WFI WRS_*",
      .pseudos = "Insn*",
      .distinct_registers = "SF_VQMACC* SF_VFWMACC* VSM3ME_VV",
      .read_modify_write = "AMO* SSAMO*",
      .preferred_partners = "ADD FMV_X_D FMV_D_X FMV_X_W FMV_W_X VMV_X_S VMV_S_X VMV_V_V",
  };
}

}  // namespace tablewright

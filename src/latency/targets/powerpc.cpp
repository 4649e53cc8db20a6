// 64-bit PowerPC in problem state.
#include "latency/targets/tables.h"

namespace tablewright {

TargetTable powerpc_table() {
  return {
      .triple = "powerpc64le-unknown-linux-gnu",
      .hardware_mode = "PPC64",
      .false_predicates = "IsPPC32 HasSPE",
      // The stack, table of contents and thread pointers, and stand-ins that no processor has.
      .reserved_registers = "X1 X2 X13 FP8 BP8",
      // In many places it reads as 0, and `or 0, 0, 0` and the like are hints.
      .avoided_registers = "X0 R0",
      .idle_registers = {{.registers = "RM"}},
      .address_shapes = {{"memrr", "bx"}, {"memri34", "db"}},
      .operand_rules =
          {
              {.types = "immZero", .immediate = 0},
              {.types = "crbitm", .registers = "CR[0-7]"},
          },
      .privileged =
          "M[FT]MSR* M[FT]SPR* M[FT]SR* M[FT]DCR M[FT]PMR TLB* SLB* WRTEE* RF* HRFID "
          "[DI]CCCI DCBI *CIX *EP *EPX MSGSYNC STOP NAP ATTN",
      // They trap or wait, or move registers that they do not name.
      .unsafe =
          "HASH* LMW STMW LSWI STSWI T[DW] T[DW]I TRAP SC SCV WAIT* TABORT* TBEGIN TEND TRECHKPT "
          "TRECLAIM TSR",
      // Spellings of other instructions, for use with a relocation.
      .pseudos = "ADD?TLS* *XTLS* PLA*",
      .pseudo_classes = "PPC*Pseudo",
      .read_modify_write = "",
      .barred_partners = "*nopc",
      .preferred_partners = "OR8 OR MFVSRD MTVSRD ISEL8 ISEL XXLOR",
  };
}

}  // namespace tablewright

// MIPS64 in user mode, in its standard encoding.
#include "latency/targets/tables.h"

namespace tablewright {

TargetTable mips_table() {
  return {
      .triple = "mips64el-unknown-linux-gnuabi64",
      .hardware_mode = "MIPS64",
      .false_predicates = "InMips16Mode InMicroMips IsGP32bit IsPTR32bit NotFP64bit",
      // The assembler's temporary, the kernel's two, and the global and stack pointers.
      .reserved_registers = "AT K0 K1 GP SP",
      .idle_registers = {{.registers = "FCR31"}},
      .address_shapes = {{"PtrRC", "bx"}, {"mem_simm9_exp", "bd"}},
      .operand_rules =
          {
              {.types = "uimmz *_lsl[23]", .immediate = 0},
              {.instructions = "CRC32*", .names = "rt", .is_tied = true},
              {.types = "uimm5_plus32", .immediate = 32},
              {.types = "uimm5_plus33 uimm_range_2_64", .immediate = 33},
          },
      .privileged =
          "*M[FT]C0 *M[FT]GC0 M[FT]HGC0 M[FT]TR TLB* CACHE* *ERET* [DE]I [DE]MT [DE]VP* GINV* "
          "FORK YIELD HYPCALL WAIT [LS][BHW]E L[BH]uE [LS]W[LR]E LLE SCE PREFE",
      .unsafe = "BREAK SDBBP* SIGRIE SYSCALL TEQ* TGE* TLT* TTLTIU TNE* TRAP",
      .address_arithmetic =
          "*_PH *_PH[LR] *_QB *_QB[LR] *_S_W *_RS_W *_PH_W ADD[SW]C INSV RDDSP WRDSP",
      .preferred_partners = "OR64 OR DMFC1 DMTC1 MFC1 MTC1 MFLO MFLO64",
  };
}

}  // namespace tablewright

// AArch64 at exception level 0.
#include "latency/targets/tables.h"

namespace tablewright {

TargetTable aarch64_table() {
  return {
      .triple = "aarch64-unknown-linux-gnu",
      .reserved_registers = "SP FP",
      .idle_registers = {{.registers = "FPCR FPMR VG"}, {"LD[FN]F1* GLDFF1*", "FFR"}},
      // A slot holds what the encoder takes, which for a shift or an extension packs its kind too.
      .operand_rules =
          {
              {.types = "vecshift* fixedpoint_* sve_incdec_imm VectorIndex1", .immediate = 1},
              {.types = "move_vec_shift", .immediate = 264},    // msl #8
              {.types = "arith_extendlsl64", .immediate = 24},  // uxtx
              {.types = "sve_pred_enum", .immediate = 31},      // all
              {.types = "addsub_shifted_imm*", .part = 0, .immediate = 1},
          },
      .usual_immediate = 0,
      .mask_types = "PPR3b* PNR*_p8to15",
      .privileged =
          "TCHANGE* TENTER TEXIT MRS MRRS MSR* SYS* HVC SMC DCPS? APAS BRB_* TRCIT LDGM STGM STZGM "
          "GCSPOPCX "
          "GCSPOPX GCSPUSHX",
      // A prefix, and each third of a copy or a fill, is valid only beside what belongs to it.
      .unsafe =
          "BRK HLT SVC UDF WF[EI]T GCS* MOVPRFX_* CPY[PME]* CPYF[PME]* SET[PM] SET[PM][NT]* "
          "SETE SETE[NT]* SETG* MOPSSETGE*",
      .address_arithmetic =
          "F*CVT* BF*CVT* FDOT* FVDOT* FMLAL* FMMLA* FMOP* FTMOP* LUTI* RDFFR* WRFFR",
      .read_modify_write =
          "CAS* SWP* RCW* LDADD* LDCLR* LDEOR* LDSET* LD[SU]MAX* LD[SU]MIN* "
          "LDTADD* LDTCLR* LDTSET* LDFADD* LDFM* LDBF* STFADD* STFM* STBF*",
      .barred_partners = "AUT* PAC* XPAC*",
      .preferred_partners =
          "CSINCXr CSINCWr FMOVDXr FMOVXDr FMOVSWr FMOVWSr FCSELDrrr ORRXrs "
          "CMPNE_PPzZI_B CPY_ZPzI_B CNTP_XPP_B WHILELO_PXX_B",
  };
}

}  // namespace tablewright

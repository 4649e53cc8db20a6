// The targets that have a table. A new one is a function here, and a line in `table_of`.
#include "latency/target_table.h"

#include <absl/strings/str_split.h>

#include <algorithm>

#include "base/system/files.h"
#include "model/target.h"

namespace tablewright {
namespace {

/// AArch64 at exception level 0.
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

/// MIPS64 in user mode, in its standard encoding.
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

/// 64-bit PowerPC in problem state.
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

/// RV64 in user mode.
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

void add_x86_registers(TargetTable& table) {
  table.reserved_registers = "RSP RIP";
  // AH cannot be encoded beside a register that needs a REX prefix. Few hosts have R16 to R31, and
  // no class needs them or the upper sixteen vectors. The x87 stack needs room to push and to pop.
  table.unused_registers = "[ABCD]H R1[6-9]* R[23][0-9]* [XYZ]MM1[6-9] [XYZ]MM[23][0-9] ST[5-7]";
  // An assembler changes the opcode for the accumulator, and swaps operands for vectors from 8 up.
  // As a base, RBP and R13 need a displacement, which makes an LEA slower.
  table.avoided_registers = "AL AX [ER]AX BPL BP [ER]BP R13* [XYZ]MM[89] [XYZ]MM1[0-5]";
  table.idle_registers = {
      {.registers = "MXCSR FPCW FPSW DF SSP"},
      // EFLAGS is one register here and several in a processor. Chains run through the carry flag,
      // which these leave alone.
      {.instructions =
           "INC[0-9]* DEC[0-9]* LOCK_INC* LOCK_DEC* ADOX* BS[FR][0-9]* LAR* LSL* VER[RW]? "
           "*CMPXCHG8B *CMPXCHG16B",
       .registers = "EFLAGS"},
  };
  table.unchanged_registers = {{.instructions = "CWD CDQ CQO", .registers = "AX EAX RAX"}};
  table.flag_registers = "EFLAGS";
}

/// ST0 stands for the top of the stack: a use is that before the instruction, a def that after.
void add_x87_stack(TargetTable& table) {
  table.unlisted_registers = {
      {.instructions = "ADD_FST0r SUB*_FST0r MUL_FST0r DIV*_FST0r *_FPrST0 ADD_F*m SUB*_F*m "
                       "MUL_F*m DIV*_F*m ABS_F CHS_F SQRT_F FRNDINT "
                       "FSIN FCOS F2XM1 FSCALE FPREM FPREM1",
       .uses = {"ST0"},
       .defs = {"ST0"}},
      {.instructions = "*_FrST0", .defs = {"ST1"}},
      {.instructions = "CMOV*_F", .uses = {"ST0", "EFLAGS"}, .defs = {"ST0"}},
      {.instructions = "COM_FI*r UCOM_FI*r ST_F*m IST_F*m ISTT_F*m FBSTPm", .uses = {"ST0"}},
      {.instructions = "LD_F*m LD_Frr ILD_F*m FBLDm", .defs = {"ST0"}},
  };
  table.pushes = "LD_F* ILD_F* FBLDm FLDL* FLDPI FPTAN FSINCOS FXTRACT FDECSTP";
  table.pops =
      "*_FPrST0 *COM_FIPr COMP_F* FCOMP* FICOMP* UCOM_FP* ST_FP* IST_FP* ISTT_FP* FBSTPm FPATAN "
      "FYL2X* FFREEP FINCSTP";
  // These write their operand. Where they pop too, that place becomes the top.
  table.operand_rules.push_back({.instructions = "*_FrST0 *_FPrST0", .registers = "ST1"});
}

void add_x86_operands(TargetTable& table) {
  table.address_shapes = {
      {.types = "[if]*mem [if]*mem_* s[hsd]mem anymem opaquemem sibmem", .slots = "bsid-"},
      {.types = "v[xyz]*mem lea*mem", .slots = "bsxd-"},
      {.types = "offset*", .slots = "d-"},
  };
  table.mask_types = "VK*WM";
  // A shift by 1 has an opcode of its own, and 5 also takes a lane from each side of a blend.
  table.usual_immediate = 5;
  table.operand_rules = {
      // Below, which tests the carry flag.
      {.types = "ccode", .immediate = 2},
      // Round to nearest; no flags.
      {.types = "AVX512RC cflags", .immediate = 0},
      // Too large for the opcode with the next smaller immediate.
      {.types = "i16imm", .immediate = 0x1235},
      {.types = "i32imm i64i32imm", .immediate = 0x12345},
      {.types = "i64imm", .immediate = 0x123456789},
      // The exclusive or of all three sources.
      {.instructions = "VPTERNLOG*", .types = "u8imm", .immediate = 0x96},
      // With the accumulator, these are other opcodes to an assembler, whatever the partner wants.
      {.instructions =
           "AD[CD]*ri AND*ri CMP*ri OR*ri S[BU]B*ri TEST*ri XOR*ri AD[CD]64ri32 AND64ri32 "
           "CMP64ri32 OR64ri32 S[BU]B64ri32 TEST64ri32 XOR64ri32",
       .types = "GR*",
       .registers = "[BCD][LX] [SD]I [SD]IL [ER][BCD]X [ER][SD]I R[89]* R1[0-2]*"},
  };
}

void add_x86_instructions(TargetTable& table) {
  // Prefixes, and bytes that a disassembler must name but no assembler writes.
  table.pseudos = "*_PREFIX BSWAP16r_BAD MOV[SZ]X16r[rm]16 MOVSX16r[rm]32 MOVSX32r[rm]32";
  table.privileged =
      "CLAC CLGI CLI CLRSSBSY CLTS ENCL[SV] ENQCMDS* ERET[SU] GETSEC HLT HRESET IN[0-9]* INS[BWL] "
      "INV* L[GI]DT* LKGS* LLDT* LMSW* LOADIWKEY LTR? MONITOR[0-9]* MOV[0-9]*[cd]r MOV[0-9]*r[cd] "
      "MWAITrr OUT* PBNDKB PCONFIG PSMASH PVALIDATE* RDMSR* RDPMC RMP* RSM SEAM* SETSSBSY SKINIT "
      "STAC STGI STI SWAPGS SYSEXIT* SYSRET* TDCALL TLBSYNC VMCALL VMCLEAR* VMFUNC VMLAUNCH "
      "VMLOAD* VMMCALL VMPTR* VMREAD* VMRESUME VMRUN* VMSAVE* VMWRITE* VMXO* WBINVD WBNOINVD "
      "WRMSR* WRUSS* XRSTORS* XSAVES* XSETBV "
      // Linux emulates these where the processor refuses them, and logs that it did.
      "S[GI]DT* SLDT* SMSW* STR[0-9m]*";
  table.unsafe =
      // They enter the kernel, wait, or change the state of the thread.
      "ENCLU ENQCMD[0-9]* INT INT3 INTO SYSCALL SYSENTER SENDUIPI MONITORX* MWAITX* UMONITOR* "
      "UMWAIT TPAUSE L[FGS]S[0-9]* MOV[0-9]*s[rm] WR[FG]SBASE* WRPKRU* WRSS* INCSSP* RSTORSSP "
      "SAVEPREVSSP *LWP* U*MSR* FXRSTOR* XRSTOR* XSAVE* "
      "ENTER POP[FG]S* PUSH[FG]S* UIRET JMPABS* *LDMXCSR FLDCW* FLDENV* FRSTOR* FSAVE* FSTENV* "
      "FNINIT FFREE *TILECFG* TILERELEASE "
      // They take a pointer or a selector in a plain register, which a chain would spoil.
      "MOVS[BWLQ] CMPS[BWLQ] SCAS[BWLQ] LODS[BWLQ] STOS[BWLQ] XLAT MOVDIR64B* CLZERO* MONTMUL "
      "XCRYPT* XSHA* XSTORE XGETBV RDPKRU* RDPRU";
  table.distinct_registers = "VGATHER* VPGATHER* TDP* TCMM* TMMUL*";
  table.address_arithmetic = "LEA[0-9]*";
  table.pointer_loads = "MOV64rm";
  table.read_modify_write =
      "AD[CD][0-9]* SUB[0-9]* SBB* AND[0-9]* OR[0-9]* XOR[0-9]* INC[0-9]* DEC[0-9]* NEG* NOT* "
      "R[CO][LR][0-9]* S[AH][LR][0-9]* SH[LR]D* BT[CRS]* XADD* XCHG* CMPXCHG* CMPCCXADD* LOCK_* "
      "LXADD* LCMPXCHG* AADD* AAND* AOR* AXOR*";
  table.varying =
      "DIV* IDIV* VDIV* SQRT* VSQRT* FSIN* FCOS F2XM1 FSCALE FPREM* FRNDINT FBLD* FBSTP* "
      "RC[LR]*CL* *CMPXCHG* *PCMPESTR* "
      // They ask the system, or wait for memory beyond the first cache.
      "CPUID LAR* LSL* VER[RW]? RDTSC* RDRAND* RDSEED* RDPID* CLFLUSH* CLWB CLDEMOTE *MOVNT[!D]* "
      "*MOVNTDQ*mr *MASKMOVDQU* MMX_MASKMOV* MOVDIRI* ?FENCE FXSAVE* PAUSE SERIALIZE";
  table.exchanges = "XCHG* XADD*";
}

void add_x86_partners(TargetTable& table) {
  // Mixing SSE with AVX costs some processors far more than either instruction.
  // A value that passes between floating-point logic and a shuffle may wait a cycle each way.
  table.families = {"V* K*", "ANDNP?rr XORP?rr MOVAPSrr"};
  table.barred_partners =
      // Few hosts have APX, and the others are second names for the same work.
      "*_ND *_NF *_EVEX *ZU* MOVBE*rr CCMP* CTEST* CFCMOV* *_REV *_NOREX *_alt "
      // They are slow, or can fault.
      "CPUID DIV[0-9]* IDIV* RC[LR][0-9]* *PCMP[EI]STR* LAHF SAHF LAR* LSL* RDSSP* ENCODEKEY* "
      "*KL XCHG* XADD* CMPXCHG* VP2INTERSECT*";
  table.preferred_partners =
      "SETCCr CMP8ri CMP32ri8 MOVSX64rr32 PSHUFDri VPSHUFDri VPSHUFDYri VPSHUFDZri MMX_PSHUFWri "
      "MOVDI2PDIrr MOV64toPQIrr MOVPDI2DIrr MOVPQIto64rr VMOVDI2PDIrr VMOV64toPQIrr VMOVPDI2DIrr "
      "VMOVPQIto64rr MMX_MOVD64rr MMX_MOVD64grr MMX_MOVQ2DQrr MMX_MOVDQ2Qrr KMOVWkr KMOVWrk "
      "LD_Frr CMOVB_F COM_FIr COM_FIPr KNOTWkk VPMOVM2DZ* VPMOVD2MZ* MOV[0-9]*rm MOV*rm VMOV*rm "
      "MMX_MOV*rm KMOV?km";
  table.address_partners = "MOVMSKPSrr VMOVMSKPSrr MMX_PMOVMSKBrr KMOVBrk SETCCr";
}

/// X86 in 64-bit mode, in a Linux process.
TargetTable x86_table() {
  TargetTable table{.triple = "x86_64-unknown-linux-gnu",
                    .hardware_mode = "X86_64",
                    .pointer_class = "GR64",
                    .false_predicates = "Not64BitMode In16BitMode In32BitMode"};
  add_x86_registers(table);
  add_x86_operands(table);
  add_x87_stack(table);
  add_x86_instructions(table);
  add_x86_partners(table);
  return table;
}

}  // namespace

NameList::NameList(const char* globs) {
  for (const auto word : absl::StrSplit(globs, ' ', absl::SkipEmpty())) {
    globs_.push_back({std::string(word), std::min(word.find_first_of("*?["), word.size())});
  }
}

bool NameList::contains(std::string_view name) const { return find(name) < size(); }

std::size_t NameList::find(std::string_view name) const {
  const auto matches = [&](const Glob& glob) {
    if (glob.literal_length == glob.text.size()) return name == glob.text;
    // The literal start settles most names, which spares a copy and a call.
    const std::string_view text = glob.text;
    return name.starts_with(text.substr(0, glob.literal_length)) &&
           (text.substr(glob.literal_length) == "*" ||
            matches_glob(glob.text.c_str(), std::string(name).c_str()));
  };
  return std::ranges::find_if(globs_, matches) - globs_.begin();
}

TargetTable table_of(const Target& target) {
  const std::string_view name = target.part<TargetDefinition>().name;
  if (name == "AArch64") return aarch64_table();
  if (name == "Mips") return mips_table();
  if (name == "PPC") return powerpc_table();
  if (name == "RISCV") return riscv_table();
  if (name == "X86") return x86_table();
  return {};
}

}  // namespace tablewright

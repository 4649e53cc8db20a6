// X86 in 64-bit mode, in a Linux process.
#include "latency/targets/tables.h"

namespace tablewright {
namespace {

void add_registers(TargetTable& table) {
  table.reserved_registers = "RSP RIP";
  // AH cannot be encoded beside a register that needs a REX prefix. Few hosts have R16 to R31, and
  // no class needs them or the upper sixteen vectors.
  table.unused_registers = "[ABCD]H R1[6-9]* R[23][0-9]* [XYZ]MM1[6-9] [XYZ]MM[23][0-9]";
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
}

void add_operands(TargetTable& table) {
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

void add_instructions(TargetTable& table) {
  // Prefixes, and bytes that a disassembler must name but no assembler writes.
  table.pseudos = "*_PREFIX BSWAP16r_BAD MOV[SZ]X16r[rm]16 MOVSX16r[rm]32 MOVSX32r[rm]32";
  table.privileged =
      "CLAC CLGI CLI CLRSSBSY CLTS ENCL[SV] ENQCMDS* ERET[SU] GETSEC HLT HRESET IN[0-9]* INS[BWL] "
      "INV* L[GI]DT* LKGS* LLDT* LMSW* LOADIWKEY LTR? MONITOR[0-9]* MOV[0-9]*[cd]r MOV[0-9]*r[cd] "
      "MWAITrr OUT* PBNDKB PCONFIG PSMASH PVALIDATE* RDMSR* RDPMC RMP* RSM SEAM* SETSSBSY SKINIT "
      "STAC STGI STI SWAPGS SYSEXIT* SYSRET* TDCALL TLBSYNC VMCALL VMCLEAR* VMFUNC VMLAUNCH "
      "VMLOAD* VMMCALL VMPTR* VMREAD* VMRESUME VMRUN* VMSAVE* VMWRITE* VMXO* WBINVD WBNOINVD "
      "WRMSR* WRUSS* XRSTORS* XSAVES* XSETBV";
  table.unsafe =
      // They enter the kernel, wait, or change the state of the thread.
      "ENCLU ENQCMD[0-9]* INT INT3 INTO SYSCALL SYSENTER SENDUIPI MONITORX* MWAITX* UMONITOR* "
      "UMWAIT TPAUSE L[FGS]S[0-9]* MOV[0-9]*s[rm] WR[FG]SBASE* WRPKRU* WRSS* INCSSP* RSTORSSP "
      "SAVEPREVSSP *LWP* U*MSR* FXRSTOR* XRSTOR* XSAVE* "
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
}

void add_partners(TargetTable& table) {
  // Mixing SSE with AVX costs some processors far more than either instruction.
  table.families = {"V* K*"};
  table.barred_partners =
      // Few hosts have APX, and the others are second names for the same work.
      "*_ND *_NF *_EVEX *ZU* MOVBE*rr CCMP* CTEST* CFCMOV* *_REV *_NOREX *_alt "
      // They are slow, can fault, or work on the x87 stack.
      "CPUID DIV[0-9]* IDIV* RC[LR][0-9]* *PCMP[EI]STR* LAHF SAHF LAR* LSL* RDSSP* *_F* ENCODEKEY* "
      "*KL XCHG* XADD* CMPXCHG* VP2INTERSECT*";
  table.preferred_partners =
      "SETCCr CMP8ri CMP32ri8 MOVSX64rr32 PSHUFDri VPSHUFDri VPSHUFDYri VPSHUFDZri MMX_PSHUFWri "
      "MOVDI2PDIrr MOV64toPQIrr MOVPDI2DIrr MOVPQIto64rr VMOVDI2PDIrr VMOV64toPQIrr VMOVPDI2DIrr "
      "VMOVPQIto64rr MMX_MOVD64rr MMX_MOVD64grr MMX_MOVQ2DQrr MMX_MOVDQ2Qrr KMOVWkr KMOVWrk "
      "KNOTWkk VPMOVM2DZ* VPMOVD2MZ* MOV[0-9]*rm MOV*rm VMOV*rm MMX_MOV*rm KMOV?km";
  table.address_partners = "MOVMSKPSrr VMOVMSKPSrr MMX_PMOVMSKBrr KMOVBrk SETCCr";
}

}  // namespace

TargetTable x86_table() {
  TargetTable table{.triple = "x86_64-unknown-linux-gnu",
                    .hardware_mode = "X86_64",
                    .false_predicates = "Not64BitMode In16BitMode In32BitMode"};
  add_registers(table);
  add_operands(table);
  add_instructions(table);
  add_partners(table);
  return table;
}

}  // namespace tablewright

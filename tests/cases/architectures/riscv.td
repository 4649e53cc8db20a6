// ARGS: -gen-riscv-target-def
// SHOW: ImpliedExts[]
// SHOW: RISCVProfile
// SHOW: #define PROC
include "inputs/riscv.td"

def M : RISCVExtension<"m", 2, [I, Wide]>, RISCVExtensionBitmask<1, 0>;
def New : RISCVExtension<"experimental-zanew", 0, [M]>, RISCVExtensionBitmask<0, 2>;
defset list<SubtargetFeature> Others = {
  foreach name = ["xb", "sa", "zab", "zmb", "zya", "zgb", "zib", "a", "y", "g", "other"] in
    def : RISCVExtension<name>;
}
def Unaligned : SubtargetFeature<"unaligned-vector-mem">;

def Small : RISCVProfile<"small", [Narrow, I]>;
def Future : RISCVProfile<"experimental-future", [New, Wide, I]>;
def ALL : RISCVProcessorModel<"all", Others # [Wide, New, M, I, Unaligned]> {
  let MVendorID = 0x61f;
  let MArchID = 0x8000000000000007;
}
def GIVEN : RISCVProcessorModel<"given", []> { let DefaultMarch = "rv32e"; }
def TUNED : RISCVTuneProcessorModel<"tuned">;

// EXPECTED
// out: static constexpr ImpliedExtsEntry ImpliedExts[] = {
// out:   {{"m"}, "i"},
// out:   {{"zanew"}, "m"},
// out: };
// out: static constexpr RISCVProfile SupportedProfiles[] = {
// out:   {"small", "rv32i2p0"},
// out: };
// out: static constexpr RISCVProfile SupportedExperimentalProfiles[] = {
// out:   {"future", "rv64i2p0_zanew0p0"},
// out: };
// out: #define PROC(ENUM, NAME, DEFAULT_MARCH, FAST_SCALAR_UNALIGN, FAST_VECTOR_UNALIGN, MVENDORID, MARCHID, MIMPID)
// out: #endif
// out: PROC(ALL, {"all"}, {"rv64i2p0_m2p0_a1p0_g1p0_y1p0_zib1p0_zmb1p0_zab1p0_zanew0p0_zgb1p0_zya1p0_sa1p0_xb1p0_other1p0"}, 0, 1, 0x0000061f, 0x8000000000000007, 0x0000000000000000)
// out: PROC(GIVEN, {"given"}, {"rv32e"}, 0, 0, 0x00000000, 0x0000000000000000, 0x0000000000000000)
// out: #undef PROC

// ARGS: -gen-arm-target-def -I $ROOT/tests/cases/architectures
// SHOW: Name and alias
// SHOW: ArchInfos =
// SHOW: CpuInfos
include "inputs/aarch64.td"

def HasV8_0aOps : Architecture64<8, 0, "a", [], []>;
def RealTime : Architecture64<9, 2, "r", [], [Float]>;
def Swift : ProcessorModel<"swift", [RealTime, Float]>;
def : ProcessorAlias<"quick", "swift">;

// EXPECTED
// out: // Name and alias for -march, enumerator, Arm's name, description, and -mattr's names.
// out: inline constexpr ExtensionInfo Extensions[] = {
// out:   {1, 0, AArch64::AEK_VECTOR, 8, 20, 31, 39},
// out:   {47, 53, AArch64::AEK_FLOAT, 56, 67, 77, 84},
// out:   {0, 0, AArch64::AEK_QUIET, 91, 102, 112, 119},
// out: };
// out: inline constexpr std::array<ArchInfo, 2> ArchInfos = { {
// out:   {
// out:     VersionTuple{8, 0}, AProfile, 126, 134,
// out:     (AArch64::ExtensionBitset( {
// out:     }))
// out:   },
// out:   {
// out:     VersionTuple{9, 2}, RProfile, 141, 151,
// out:     (AArch64::ExtensionBitset( {
// out:       AArch64::AEK_FLOAT,
// out:     }))
// out:   },
// out: }};
// out: static constexpr const ArchInfo &ARMV8A = ArchInfos[0];
// out: static constexpr const ArchInfo &ARMV9_2R = ArchInfos[1];
// out: inline constexpr CpuInfo CpuInfos[] = {
// out:   {164, 1, AArch64::ExtensionBitset( {
// out:     AArch64::AEK_FLOAT,
// out:   })},
// out: };

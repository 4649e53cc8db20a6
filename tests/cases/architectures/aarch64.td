// ARGS: -gen-arm-target-def
// SHOW: Name and alias
// SHOW: getFMVInfo
// SHOW: CpuInfos
include "inputs/aarch64.td"

def HasV8_0aOps : Architecture64<8, 0, "a", [], []>;
def RealTime : Architecture64<9, 2, "r", [Vector], [Float, Vector]>;
def : FMVExtension<"simd", "arrays">;
def : FMVExtension<"spare", "none">;
def Generic : ProcessorModel<"generic", [Float]>;
def Hidden : ProcessorModel<"apple-latest", []>;
def Swift : ProcessorModel<"swift", [Quiet, RealTime, Fast, Float]>;
def : ProcessorAlias<"quick", "swift">;

// EXPECTED
// out: // Name and alias for -march, enumerator, Arm's name, description, and -mattr's names.
// out: inline constexpr ExtensionInfo Extensions[] = {
// out:   {"arrays", {}, AArch64::AEK_VECTOR, "FEAT_Vector", "Has arrays", "+arrays", "-arrays"},
// out:   {"float", "fp", AArch64::AEK_FLOAT, "FEAT_Float", "Has float", "+float", "-float"},
// out:   {"", {}, AArch64::AEK_QUIET, "FEAT_Quiet", "Has quiet", "+quiet", "-quiet"},
// out: };
// out: const std::vector<llvm::AArch64::FMVInfo> &llvm::AArch64::getFMVInfo() {
// out:   static std::vector<FMVInfo> I;
// out:   if (I.size()) return I;
// out:   I.reserve(2);
// out:   I.emplace_back("simd", BIT_simd, RANK_simd, AEK_VECTOR);
// out:   I.emplace_back("spare", std::nullopt, RANK_spare, std::nullopt);
// out:   return I;
// out: }
// out: inline constexpr CpuInfo CpuInfos[] = {
// out:   {"generic", ARMV8A, AArch64::ExtensionBitset( {
// out:     AArch64::AEK_FLOAT,
// out:   })},
// out:   {"swift", ARMV9_2R, AArch64::ExtensionBitset( {
// out:     AArch64::AEK_QUIET, AArch64::AEK_FLOAT,
// out:   })},
// out: };

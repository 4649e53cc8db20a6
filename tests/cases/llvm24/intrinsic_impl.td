// ARGS: -gen-intrinsic-impl -DDEVELOPMENT_TREE
// SHOW: IntrinsicTargetFeaturesTableStorage[]
// SHOW: IntrinsicTargetFeaturesOffsetTable
// SHOW: STable[]
// SHOW: using FixedEncodingTy
// SHOW: DefaultArgValuesTable[]
include "../ir/inputs/plain_intrinsics.td"

def int_negate : Intrinsic<[Whole], [LLVMDependentType<0>], [IntrTriviallyScalarizable]>;

// EXPECTED
// out: static constexpr char IntrinsicTargetFeaturesTableStorage[] =
// out:   "\0"
// out:   "legs|wings\0"
// out: ;
// out: #ifdef __GNUC__
// out: #pragma GCC diagnostic pop
// out: #endif
// out: static constexpr llvm::StringTable IntrinsicTargetFeaturesTable = IntrinsicTargetFeaturesTableStorage;
// out: static constexpr unsigned IntrinsicTargetFeaturesOffsetTable[] = {
// out:   0, 0, 0, 0, 0, 1,
// out: };
// out: static constexpr uint8_t STable[] = {
// out:   0 | (1<<2)
// out: };
// out: return (STable[id/8] & (1 << (id%8))) != 0;
// out: using FixedEncodingTy = uint16_t;
// out: static constexpr FixedEncodingTy IIT_Table[] = {
// out:   0x210f, (1U<<15) | 0, 0x0, 0x20, 0x2220,
// out:   0
// out: };
// out: static constexpr uint64_t DefaultArgValuesTable[] = {
// out:   0,
// out:   /* 0 */ 8589934593, 7, 255, 0,
// out: };
// out: static constexpr uint32_t DefaultArgValuesTableOffset[] = {
// out:   0, 0, 0, 0, 0, 1,
// out: };

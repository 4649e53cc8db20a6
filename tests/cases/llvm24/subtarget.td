// Tables hold their own strings, models are an array, and rows of classes are packed.
// ARGS: -gen-subtarget
// SHOW: KVStorage =
// SHOW: static_assert
// SHOW: BigSchedClasses[] =
// SHOW: return new
// SHOW: ToyGenSubtargetInfo::getHwMode(
// SHOW: getInlineIgnoreFeatures() const {
include "../subtarget/inputs/cores.td"

def Long : SubtargetFeature<"64bit", "IsLong", "true", "Long words">;
def Vector : SubtargetFeature<"vector", "HasVector", "true", "Long words", [Long]>;
def IsShort : Predicate<"Subtarget->isShort()">, AssemblerPredicate<(not Long)>;
def Short : HwMode<[IsShort]>;
def Word : ValueTypeByHwMode<[DefaultMode, Short], [i64, i32]>;

let SchedModel = Big in {
  def Unit : ProcResource<1>;
  def Slow : Takes<4, [Unit]>;
  def Early : SchedReadAdvance<2>;
}
def A : Op<[Slow, Slow, Early]>;

// EXPECTED
// out: extern const llvm::SubtargetFeatureKVStorage<2, 26> ToyFeatureKVStorage = {
// out:   {
// out:     {sizeof(SubtargetFeatureKV) * 2 + 1, sizeof(SubtargetFeatureKV) * 2 + 7, Toy::Long, {{{ 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}},
// out:     {sizeof(SubtargetFeatureKV) * 1 + 18, sizeof(SubtargetFeatureKV) * 1 + 7, Toy::Vector, {{{ 0x1ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}},
// out:   },
// out:       "\000" "64bit\000Long words\000vector\000"
// out: };
// out: static_assert(1 <= UINT8_MAX, "NumWriteProcResEntries does not fit in uint8_t");
// out: static_assert(2 <= UINT8_MAX, "NumWriteLatencyEntries does not fit in uint8_t");
// out: static const llvm::MCSchedClassDesc BigSchedClasses[] = {
// out:   {DBGFIELD(1) 8191, false, false, false, 0, 0, 0, 0, 0, 0}, // 0 InvalidSchedClass
// out:   {DBGFIELD(19) 2, false, false, false, 1, 1, 1, 1, 1, 2}, // 1 Slow_Slow_Early
// out: };
// out: extern const llvm::SubtargetSubTypeKVStorage<2, 12> ToySubTypeKVStorage = {
// out:   {
// out:     {sizeof(SubtargetSubTypeKV) * 2 + 1, {{{ 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}, {{{ 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}, 1},
// out:     {sizeof(SubtargetSubTypeKV) * 1 + 5, {{{ 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}, {{{ 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}, 2},
// out:   },
// out:       "\000big\000small\000"
// out: };
// out:   return new ToyGenMCSubtargetInfo(TT, CPU, TuneCPU, FS,
// out:       StringTable(ToySubTypeKVStorage.Strings),
// out:       ToyFeatureKVStorage.Features,
// out:       ToySubTypeKVStorage.SubTypes,
// out:       ToySchedModels,
// out:       ToyWriteProcResTable,
// out:       ToyWriteLatencyTable,
// out:       ToyReadAdvanceTable,
// out:       nullptr,
// out:       nullptr,
// out:       nullptr);
// out: }
// out: unsigned ToyGenSubtargetInfo::getHwMode(enum HwModeType type) const {
// out:   unsigned Modes = getHwModeSet();
// out:   if (!Modes) return Modes;
// out:   switch (type) {
// out:   case HwMode_Default:
// out:     return llvm::countr_zero(Modes) + 1;
// out:   case HwMode_ValueType:
// out:     Modes &= 1;
// out:     if (!Modes) return Modes;
// out:     if (!llvm::has_single_bit<unsigned>(Modes))
// out:       llvm_unreachable("the features turn on several modes that select a ValueType");
// out:     return llvm::countr_zero(Modes) + 1;
// out:   case HwMode_RegInfo:
// out:     return 0;
// out:   case HwMode_EncodingInfo:
// out:     return 0;
// out:   }
// out:   llvm_unreachable("no such kind of hardware mode");
// out:   return 0;
// out: }
// out: const FeatureBitset &ToyGenSubtargetInfo::getInlineIgnoreFeatures() const {
// out:   static constexpr FeatureBitset Features = {
// out:   };
// out:   return Features;
// out: }

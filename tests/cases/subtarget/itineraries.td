// Equal stages are shared, and equal operand cycles are not. Itineraries alone make a model.
// ARGS: -gen-subtarget
// SHOW: ToyStages[] =
// SHOW: ToyOperandCycles[] =
// SHOW: InstrItinerary Pipe
// SHOW: ToySubTypeKV[] =
include "inputs/cores.td"

def Fetch : FuncUnit;
def Left : FuncUnit;
def Right : FuncUnit;
def Forward : Bypass;
def Alu : InstrItinClass;
def Shift : InstrItinClass;
def Unused : InstrItinClass;
def A : Plain { let Itinerary = Alu; }
def B : Plain { let Itinerary = Shift; }

defvar stages = [InstrStage<1, [Fetch], 0>, InstrStage<2, [Left, Right], -1, Reserved>];
def Pipe : ProcessorItineraries<[Fetch, Left, Right], [Forward], [
  InstrItinData<Alu, [InstrStage<7, [Right]>]>,  // The later entry for a class counts.
  InstrItinData<Alu, stages, [2, 1], [Forward]>,
  InstrItinData<Shift, stages, [2, 1], [Forward], -1>,
  InstrItinData<Unused, [InstrStage<9, [Left]>]>,
]>;
def Piped : SchedMachineModel { let Itineraries = Pipe; let CompleteModel = false; }
def : Processor<"bare", Pipe, []>;
def : ProcessorModel<"piped", Piped, []>;

// EXPECTED
// out: extern const llvm::InstrStage ToyStages[] = {
// out:   {0, 0, 0, llvm::InstrStage::Required},
// out:   {1, PipeFU::Fetch, 0, (llvm::InstrStage::ReservationKinds)0}, // 1
// out:   {2, PipeFU::Left | PipeFU::Right, -1, (llvm::InstrStage::ReservationKinds)1}, // 2
// out:   {0, 0, 0, llvm::InstrStage::Required}
// out: };
// out: extern const unsigned ToyOperandCycles[] = {
// out:   0,
// out:   2, 1, // 1
// out:   2, 1, // 3
// out:   2, 1, // 5
// out:   2, 1, // 7
// out:   0
// out: };
// out: static constexpr llvm::InstrItinerary Pipe[] = {
// out:   {0, 0, 0, 0, 0}, // 0 NoInstrModel
// out:   {1, 1, 3, 1, 3}, // 1 Alu
// out:   {-1, 1, 3, 3, 5}, // 2 Shift
// out:   {0, uint16_t(~0U), uint16_t(~0U), uint16_t(~0U), uint16_t(~0U)}
// out: };
// out: extern const llvm::SubtargetSubTypeKV ToySubTypeKV[] = {
// out:   {"bare", {{{ 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}, {{{ 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}, &PipeModel},
// out:   {"big", {{{ 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}, {{{ 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}, &Big},
// out:   {"piped", {{{ 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}, {{{ 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}, &Piped},
// out:   {"small", {{{ 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}, {{{ 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, 0x0ULL, }}}, &Small},
// out: };

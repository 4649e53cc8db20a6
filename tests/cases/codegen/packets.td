// ARGS: -gen-dfa-packetizer
// SHOW: ResourceIndices[]
// SHOW: TinySmallTransitions =
// The later namespace is written first, and the other's tables start with its classes.
include "../inputs/tiny.td"

foreach unit = ["Left", "Right", "Both", "Only"] in def unit : FuncUnit;
def : ComboFuncUnits<[ComboFuncData<Both, [Left, Right]>]>;

foreach name = ["Alu", "Double", "Free", "Twice"] in {
  def name#Class : InstrItinClass;
  def name : Op<(outs), (ins)> { let Itinerary = !cast<InstrItinClass>(name#Class); }
}

def Pair : ProcessorItineraries<[Left, Right, Both], [], [
  InstrItinData<AluClass, [InstrStage<1, [Left, Right]>]>,
  InstrItinData<DoubleClass, [InstrStage<1, [Both]>]>,
  InstrItinData<TwiceClass, [InstrStage<1, [Left, Right]>, InstrStage<1, [Left, Right]>]>
]>;
let PacketizerNamespace = "Small" in def Single : ProcessorItineraries<[Only], [], [
  InstrItinData<AluClass, [InstrStage<1, [Only]>]>,
  InstrItinData<FreeClass, [InstrStage<1, []>]>
]>;
def : Processor<"a-pair", Pair, []>;
def : Processor<"b-single", Single, []>;

// EXPECTED
// out: constexpr unsigned TinySmallResourceIndices[] = {
// out:   0, 1, 0, 2, 0,
// out: };
// out: const std::array<TinySmallTransition, 3> TinySmallTransitions = {{
// out:   {1, 1, 2, 2},
// out:   {1, 2, 1, 0},
// out:   {2, 2, 2, 4},
// out: }};
// out: constexpr unsigned TinyResourceIndices[] = {
// out:   0, 1, 0, 2, 0, 0, 3, 4, 0, 5,
// out: };

// ARGS: -gen-dfa-packetizer
// SHOW: TinyTransitionInfo =
// No instruction has the only class that takes a unit.
// DIFFERS: the reference's array has no room for its initialiser.
include "../inputs/tiny.td"

def Only : FuncUnit;
def Unused : InstrItinClass;
def Idle : ProcessorItineraries<[Only], [], [InstrItinData<Unused, [InstrStage<1, [Only]>]>]>;
def : Processor<"idle", Idle, []>;

// EXPECTED
// out: const std::array<NfaStatePair, 1> TinyTransitionInfo = {{
// out:   /* C++ has no empty arrays */ {0, 0}
// out: }};

// ARGS: -gen-dfa-packetizer
// SHOW: TinyTransitionInfo =
// No instruction has the only class that takes a unit.
include "../inputs/tiny.td"

def Only : FuncUnit;
def Unused : InstrItinClass;
def Idle : ProcessorItineraries<[Only], [], [InstrItinData<Unused, [InstrStage<1, [Only]>]>]>;
def : Processor<"idle", Idle, []>;

// EXPECTED
// out: const std::array<NfaStatePair, 0> TinyTransitionInfo = {{
// out:   /* C++ has no empty arrays */ {0, 0}
// out: }};
// err: idle_packetizer.td:8:5: warning: no instruction fits a packet by the itineraries of 'Idle', so the packetizer's tables are empty and will not compile [empty-packetizer]
// err: def Idle : ProcessorItineraries<[Only], [], [InstrItinData<Unused, [InstrStage<1, [Only]>]>]>;
// err:     ^

// ARGS: -gen-subtarget
// DIFFERS: the reference writes code that does not compile.
include "inputs/cores.td"

def Stray : FuncUnit;
def Alu : InstrItinClass;
let Itinerary = Alu in def A : Plain;
def Steps : ProcessorItineraries<[], [], [InstrItinData<Alu, [InstrStage<1, [Stray]>]>]>;
def : Processor<"old", Steps, []>;

// EXPECTED
// err: fail_unlisted_unit.td:8:43: error: this uses 'Stray', which is not in the 'FU' of 'Steps' [unlisted-unit]
// err: def Steps : ProcessorItineraries<[], [], [InstrItinData<Alu, [InstrStage<1, [Stray]>]>]>;
// err:                                           ^
// err: fail_unlisted_unit.td:8:5: note: 'Steps' is defined here
// err: def Steps : ProcessorItineraries<[], [], [InstrItinData<Alu, [InstrStage<1, [Stray]>]>]>;
// err:     ^

// ARGS: -gen-dfa-packetizer
// DIFFERS: the reference gives the 65th unit the bit of the first.
include "../inputs/tiny.td"

defset list<FuncUnit> Units = { foreach i = 0...64 in def U#i : FuncUnit; }
def Work : InstrItinClass;
def Many : ProcessorItineraries<Units, [], [InstrItinData<Work, [InstrStage<1, [U64]>]>]>;
def : Processor<"many", Many, []>;

// EXPECTED
// err: fail_units.td:7:5: error: the number of functional units of 'Many' is 65, but LLVM's mask of functional units holds only 0 to 64 [too-many-units]
// err: def Many : ProcessorItineraries<Units, [], [InstrItinData<Work, [InstrStage<1, [U64]>]>]>;
// err:     ^

// Two sets of itineraries that list a unit at different positions.
include "../subtarget/inputs/cores.td"

foreach unit = ["Left", "Right", "Idle"] in def unit : FuncUnit;
def Nothing : InstrItinClass;
def NOP : Plain { let Itinerary = Nothing; }

class Pipe<list<FuncUnit> units>
    : ProcessorItineraries<units, [], [InstrItinData<Nothing, [InstrStage<1, [Idle]>]>]>;
def Narrow : Pipe<[Left, Idle]>;
def Wide : Pipe<[Left, Right, Idle]>;
def : Processor<"a-narrow", Narrow, []>;

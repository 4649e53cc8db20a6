// ARGS: -print-sets
include "inputs/sets.td"
def X0a; def X0b; def "50%";
def Down : Set<(sequence "R%d", 11, 8)>;
def Strided : Set<(sequence "R%i", 1, 10, 4)>;
def StridedDown : Set<(sequence "R%u", 10, 1, 4)>;
def NegativeStride : Set<(sequence "R%u", 4, 1, -1)>;
def Single : Set<(sequence "R%u", 4, 4, -1)>;
def Padded : Set<(sequence "X%02x", 10, 11)>;
def Percent : Set<(sequence "%u%%", 50, 50)>;
def Constant : Set<(sequence "R3", 0, 5)>;
def S0 : Set<(add R5, R6)>;
def OfSets : Set<(sequence "S%u", 0, 0)>;

// EXPECTED
// out: Constant = [ R3 ]
// out: Down = [ R11 R10 R9 R8 ]
// out: NegativeStride = [ ]
// out: OfSets = [ R5 R6 ]
// out: Padded = [ X0a X0b ]
// out: Percent = [ 50% ]
// out: S0 = [ R5 R6 ]
// out: Single = [ R4 ]
// out: Strided = [ R1 R5 R9 ]
// out: StridedDown = [ R10 R6 R2 ]

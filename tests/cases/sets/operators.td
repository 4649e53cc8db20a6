// ARGS: -print-sets
include "inputs/sets.td"
def Five : Set<(sequence "R%u", 0, 4)>;
def Union : Set<(add R3, Five, [R7, R6], (add))>;
def Difference : Set<(sub Five, R1, (add R3, R9))>;
def Intersection : Set<(and (add R4, R9, R0), Five)>;
def Shifted : Set<(add (shl Five, 3), (shl Five, 99))>;
def Truncated : Set<(add (trunc Five, 0), (trunc Five, 2))>;
def TruncatedPastEnd : Set<(trunc Five, 99)>;
def Left : Set<(rotl Five, 7)>;
def LeftBackwards : Set<(rotl Five, -1)>;
def Right : Set<(rotr Five, 2)>;
def RightWhole : Set<(rotr Five, 5)>;
def RotatedEmpty : Set<(rotl (add), 3)>;
def Decimated : Set<(decimate Five, 2)>;
def Interleaved : Set<(interleave (add R8, R9), Five, (add R8))>;

// EXPECTED
// out: Decimated = [ R0 R2 R4 ]
// out: Difference = [ R0 R2 R4 ]
// out: Five = [ R0 R1 R2 R3 R4 ]
// out: Interleaved = [ R8 R0 R9 R1 R2 R3 R4 ]
// out: Intersection = [ R4 R0 ]
// out: Left = [ R2 R3 R4 R0 R1 ]
// out: LeftBackwards = [ R4 R0 R1 R2 R3 ]
// out: Right = [ R3 R4 R0 R1 R2 ]
// out: RightWhole = [ R0 R1 R2 R3 R4 ]
// out: RotatedEmpty = [ ]
// out: Shifted = [ R3 R4 ]
// out: Truncated = [ R0 R1 ]
// out: TruncatedPastEnd = [ R0 R1 R2 R3 R4 ]
// out: Union = [ R3 R0 R1 R2 R4 R7 R6 ]

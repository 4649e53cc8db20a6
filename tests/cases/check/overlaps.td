// COMMAND: check $FILE -I $ROOT/tests/cases/inputs --except build
include "words.td"

def Left1 : Left<1>;
def Right1 : Right<1>;

// No alarm: the class has no register 0.
def Left2 : Left<2, NotR0>;
def Right2 : Right<2>;

// No alarm: a third instruction has the shared word.
def Left3 : Left<3>;
def Right3 : Right<3>;
def Both3 : Fixed<0x30>;

// No alarm: C++ decides which values there are.
def Left4 : Left<4, scaled>;
def Right4 : Right<4>;
def Left5 : Left<5> { let DecoderMethod = "decodeLeft5"; }
def Right5 : Right<5>;

// No alarm: the two copies of `a` would have to differ.
def Twice : Word<(ins Four:$a)> { let Inst = {0b011, 0, a, a}; }
def Unlike : Word<(ins i8imm:$a)> { let Inst = {0b011, a{0}, 0b0110}; }

// EXPECTED
// out: overlaps.td:5:5: warning: 0x10 matches both 'Right1' and 'Left1', and neither is a special case of the other [overlap]
// out: def Right1 : Right<1>;
// out:     ^
// out: overlaps.td:4:5: note: 'Left1' is defined here
// out: def Left1 : Left<1>;
// out:     ^
// out: 13 encodings checked: 0 conflicts, 1 overlap, 0 cases of unset bits, 0 cases of unencoded operands
// out: overlaps.td: 0 errors, 1 warning (5 jobs of its build tried)

// COMMAND: check $FILE -I $ROOT/tests/cases/inputs --except build
// COMMAND: check $FILE -I $ROOT/tests/cases/inputs --only unencoded-operand,conflict
include "words.td"

foreach i = 0...3 in def Gap#i : Word { let Inst{7-4} = i; let Inst{1} = 0; }
def Misnamed : Word<(ins Four:$x)> { let Inst = {0b010000, a}; }
def pair : Operand<i32> { let MIOperandInfo = (ops Four, Four); }
def HalfPair : Word<(ins (pair $a, $b):$at, Four:$c)> { let Inst = {0b010100, a}; }
def Sizeless : Word<(ins Four:$a)> { let Size = 0; let Inst{6-0} = {0b11111, a}; }

// EXPECTED
// out: $ check $FILE -I $ROOT/tests/cases/inputs --except build
// out: omissions.td:5:26: warning: 'Gap0' leaves bits 3-2, 0 of its word unset [unset-bits]
// out: foreach i = 0...3 in def Gap#i : Word { let Inst{7-4} = i; let Inst{1} = 0; }
// out:                          ^
// out: omissions.td:5:26: note: the same goes for 'Gap1'
// out: foreach i = 0...3 in def Gap#i : Word { let Inst{7-4} = i; let Inst{1} = 0; }
// out:                          ^
// out: omissions.td:5:26: note: the same goes for 'Gap2'
// out: foreach i = 0...3 in def Gap#i : Word { let Inst{7-4} = i; let Inst{1} = 0; }
// out:                          ^
// out: note: and for 1 more, which --format json lists
// out: omissions.td:6:5: warning: 'Misnamed' leaves bits 1-0 of its word unset [unset-bits]
// out: def Misnamed : Word<(ins Four:$x)> { let Inst = {0b010000, a}; }
// out:     ^
// out: tests/cases/inputs/words.td:18:11: note: the field 'a' names no operand
// out:   bits<2> a;
// out:           ^
// out: omissions.td:9:5: warning: 'Sizeless' leaves bit 7 of its word unset [unset-bits]
// out: def Sizeless : Word<(ins Four:$a)> { let Size = 0; let Inst{6-0} = {0b11111, a}; }
// out:     ^
// out: omissions.td:6:5: warning: 'Misnamed' never encodes its operand 'x' [unencoded-operand]
// out: def Misnamed : Word<(ins Four:$x)> { let Inst = {0b010000, a}; }
// out:     ^
// out: omissions.td:8:5: warning: 'HalfPair' never encodes its operands 'b', 'c' [unencoded-operand]
// out: def HalfPair : Word<(ins (pair $a, $b):$at, Four:$c)> { let Inst = {0b010100, a}; }
// out:     ^
// out: 7 encodings checked: 0 conflicts, 0 overlaps, 3 cases of unset bits, 2 cases of unencoded operands
// out: omissions.td: 0 errors, 5 warnings (5 jobs of its build tried)
// out: $ check $FILE -I $ROOT/tests/cases/inputs --only unencoded-operand,conflict
// out: omissions.td:6:5: warning: 'Misnamed' never encodes its operand 'x' [unencoded-operand]
// out: def Misnamed : Word<(ins Four:$x)> { let Inst = {0b010000, a}; }
// out:     ^
// out: omissions.td:8:5: warning: 'HalfPair' never encodes its operands 'b', 'c' [unencoded-operand]
// out: def HalfPair : Word<(ins (pair $a, $b):$at, Four:$c)> { let Inst = {0b010100, a}; }
// out:     ^
// out: 7 encodings checked: 0 conflicts, 2 cases of unencoded operands

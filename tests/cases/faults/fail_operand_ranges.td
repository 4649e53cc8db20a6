// Counts and positions far out of range, which a narrowing to 32 bits would bring back into it.
// DIFFERS: the reference crashes on errors outside any record.
def op;
defvar Far = 0x100000000;
defvar A = !srl(1, Far);
defvar B = !substr("ab", Far);
defvar C = !find("ab", "a", Far);
defvar D = !getdagarg<int>((op 1), Far);
defvar E = !setdagname((op 1), Far, "a");
defvar F = !listsplat(1, Far);
defvar One = [1];
def G { int Element = One[Far]; }

// EXPECTED
// err: fail_operand_ranges.td:5:12: error: the shift count 4294967296 of !srl is outside 0...63 [bad-operand]
// err: defvar A = !srl(1, Far);
// err:            ^
// err: fail_operand_ranges.td:6:12: error: !substr starts at 4294967296, which is outside 0...2 for "ab" [bad-operand]
// err: defvar B = !substr("ab", Far);
// err:            ^
// err: fail_operand_ranges.td:7:12: error: !find starts at 4294967296, which is outside 0...2 for "ab" [bad-operand]
// err: defvar C = !find("ab", "a", Far);
// err:            ^
// err: fail_operand_ranges.td:8:12: error: !getdagarg asks for argument 4294967296, but (op 1) has 1, counted from 0 [bad-operand]
// err: defvar D = !getdagarg<int>((op 1), Far);
// err:            ^
// err: fail_operand_ranges.td:9:12: error: !setdagname asks for argument 4294967296, but (op 1) has 1, counted from 0 [bad-operand]
// err: defvar E = !setdagname((op 1), Far, "a");
// err:            ^
// err: fail_operand_ranges.td:10:12: error: a list would have more than 16777216 elements [too-large]
// err: defvar F = !listsplat(1, Far);
// err:            ^
// err: fail_operand_ranges.td:12:5: error: field 'Element' of 'G' has no final value: index 4294967296 is outside [1] [unresolved-field]
// err: def G { int Element = One[Far]; }
// err:     ^
// err: fail_operand_ranges.td:12:13: note: it was set here, and came to [1][4294967296]
// err: def G { int Element = One[Far]; }
// err:             ^

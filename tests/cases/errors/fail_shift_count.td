// DIFFERS: the reference crashes on the shift that is outside any record.
defvar Mask = !shl(1, 70);
def Wide { int Value = !shl(1, 70); }

// EXPECTED
// err: fail_shift_count.td:2:15: error: the shift count 70 of !shl is outside 0...63 [bad-operand]
// err: defvar Mask = !shl(1, 70);
// err:               ^
// err: fail_shift_count.td:3:24: error: the shift count 70 of !shl is outside 0...63 [bad-operand]
// err: def Wide { int Value = !shl(1, 70); }
// err:                        ^

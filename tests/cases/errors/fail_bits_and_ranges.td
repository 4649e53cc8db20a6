class Base { bits<4> b = 0; int i = 0; list<int> l = [1]; }
def A : Base { let b{4} = 1; }
def B : Base { let b{1, 1} = 0; }
def C : Base { let i{0} = 1; }
def D : Base { let b{1...0} = "two"; }
def E : Base { bit x = b{7}; }
def F : Base { bit x = l{0}; }
def G : Base { bit x = b{-1}; }
def H : Base { let b = {1, 0, "one", 1}; }
def I : Base { int x = l["first"]; }
def J : Base { int x = i[0]; }
foreach k = "text" in def K;

// EXPECTED
// err: fail_bits_and_ranges.td:2:20: error: 'b' has type 'bits<4>', and has no bit 4 [bit-out-of-range]
// err: def A : Base { let b{4} = 1; }
// err:                    ^
// err: fail_bits_and_ranges.td:3:20: error: this sets bit 1 of 'b' twice [bit-set-twice]
// err: def B : Base { let b{1, 1} = 0; }
// err:                    ^
// err: fail_bits_and_ranges.td:4:20: error: only 'bits' can be set in part, and field 'i' has type 'int' [not-bits]
// err: def C : Base { let i{0} = 1; }
// err:                    ^
// err: fail_bits_and_ranges.td:5:20: error: 2 bits of 'b' cannot be set to "two" of type 'string' [type-mismatch]
// err: def D : Base { let b{1...0} = "two"; }
// err:                    ^
// err: fail_bits_and_ranges.td:6:25: error: b of type 'bits<4>' has no bit 7 [bit-out-of-range]
// err: def E : Base { bit x = b{7}; }
// err:                         ^
// err: fail_bits_and_ranges.td:7:25: error: bits can be taken from 'bits' or from a known integer, not from l of type 'list<int>' [not-bits]
// err: def F : Base { bit x = l{0}; }
// err:                         ^
// err: fail_bits_and_ranges.td:8:26: error: a range needs an integer that is known here and not negative, not -1 of type 'int' [bad-range]
// err: def G : Base { bit x = b{-1}; }
// err:                          ^
// err: fail_bits_and_ranges.td:9:31: error: between braces, "one" of type 'string' cannot stand for bits [type-mismatch]
// err: def H : Base { let b = {1, 0, "one", 1}; }
// err:                               ^
// err: fail_bits_and_ranges.td:10:26: error: an index must be an integer, a range or a list of integers, not "first" of type 'string' [bad-index]
// err: def I : Base { int x = l["first"]; }
// err:                          ^
// err: fail_bits_and_ranges.td:11:24: error: only a list has elements, and this is i of type 'int' [not-a-list]
// err: def J : Base { int x = i[0]; }
// err:                        ^
// err: fail_bits_and_ranges.td:12:13: error: a loop runs over a list or a range, not "text" of type 'string' [not-a-list]
// err: foreach k = "text" in def K;
// err:             ^

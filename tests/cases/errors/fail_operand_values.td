def op; def other;
def A { int x = !div(1, 0); }
def B { int x = !div(-9223372036854775808, -1); }
def C { int x = !logtwo(0); }
def D { list<int> x = !listsplat(1, -1); }
def E { list<int> x = !range(0, 4, 0); }
def F { string x = !substr("abc", 4); }
def G { string x = !substr("abc", 0, -1); }
def H { string x = !subst("", "a", "abc"); }
def I { dag x = !con((op), (other)); }
def J { int x = !getdagarg<int>((op 1), 1); }
def K { int x = !cond(false : 1); }
def L { bit x = !match("a", "("); }
class First<list<int> l> { int x = !head(l); }
def M : First<[]>;

// EXPECTED
// err: fail_operand_values.td:2:17: error: !div(1, 0) divides by zero [bad-operand]
// err: def A { int x = !div(1, 0); }
// err:                 ^
// err: fail_operand_values.td:3:17: error: !div(-9223372036854775808, -1) overflows [bad-operand]
// err: def B { int x = !div(-9223372036854775808, -1); }
// err:                 ^
// err: fail_operand_values.td:4:17: error: !logtwo needs a positive number, not 0 [bad-operand]
// err: def C { int x = !logtwo(0); }
// err:                 ^
// err: fail_operand_values.td:5:23: error: the count -1 of !listsplat is negative [bad-operand]
// err: def D { list<int> x = !listsplat(1, -1); }
// err:                       ^
// err: fail_operand_values.td:6:23: error: a !range with step 0 would never end [bad-operand]
// err: def E { list<int> x = !range(0, 4, 0); }
// err:                       ^
// err: fail_operand_values.td:7:20: error: !substr starts at 4, which is outside 0...3 for "abc" [bad-operand]
// err: def F { string x = !substr("abc", 4); }
// err:                    ^
// err: fail_operand_values.td:8:20: error: the length -1 of !substr is negative [bad-operand]
// err: def G { string x = !substr("abc", 0, -1); }
// err:                    ^
// err: fail_operand_values.td:9:20: error: !subst cannot replace the empty string [bad-operand]
// err: def H { string x = !subst("", "a", "abc"); }
// err:                    ^
// err: fail_operand_values.td:10:17: error: !con needs one operator, but (op) and (other) differ in theirs [bad-operand]
// err: def I { dag x = !con((op), (other)); }
// err:                 ^
// err: fail_operand_values.td:11:17: error: !getdagarg asks for argument 1, but (op 1) has 1, counted from 0 [bad-operand]
// err: def J { int x = !getdagarg<int>((op 1), 1); }
// err:                 ^
// err: fail_operand_values.td:12:17: error: no case holds in !cond(0: 1); end it with 'true : value' [no-true-case]
// err: def K { int x = !cond(false : 1); }
// err:                 ^
// err: fail_operand_values.td:13:17: error: cannot match "(": a '(' has no ')' [bad-regex]
// err: def L { bit x = !match("a", "("); }
// err:                 ^
// err: fail_operand_values.td:15:5: error: the empty list has no !head [bad-operand]
// err: def M : First<[]>;
// err:     ^
// err: fail_operand_values.td:14:32: note: while evaluating field 'x' of 'M'
// err: class First<list<int> l> { int x = !head(l); }
// err:                                ^

def A { int x = !add(1, "two"); }
def B { int x = !sub(1, 2, 3); }
def C { int x = !not(1, 2); }
def D { string x = !add(1, 2); }
def E { int x = !if(1, 2, "three"); }
def F { int x = !if(1, ?, ?); }
def G { int x = !cond(); }
def H { int x = !size(1); }
def I { bit x = !lt([1], [2]); }
def J { int x = !foldl(0, [1], sum, e, "text"); }
def K { string x = "a" # ?; }
def op;
def L { dag x = !dag(op, ?, ?); }
def M { int x = !getdagop<int>((op)); }

// EXPECTED
// err: fail_operand_types.td:1:25: error: operand 2 of !add must be of type 'int', not "two" of type 'string' [type-mismatch]
// err: def A { int x = !add(1, "two"); }
// err:                         ^
// err: fail_operand_types.td:2:17: error: !sub takes 2 operands, not 3 [operand-count]
// err: def B { int x = !sub(1, 2, 3); }
// err:                 ^
// err: fail_operand_types.td:3:17: error: !not takes 1 operand, not 2 [operand-count]
// err: def C { int x = !not(1, 2); }
// err:                 ^
// err: fail_operand_types.td:4:20: error: type 'string' is needed here, but this !add gives 'int' [type-mismatch]
// err: def D { string x = !add(1, 2); }
// err:                    ^
// err: fail_operand_types.td:5:17: error: the results of !if must agree in type, but 'int' and 'string' do not [type-mismatch]
// err: def E { int x = !if(1, 2, "three"); }
// err:                 ^
// err: fail_operand_types.td:6:17: error: at least one of the results of !if must not be '?' [type-mismatch]
// err: def F { int x = !if(1, ?, ?); }
// err:                 ^
// err: fail_operand_types.td:7:17: error: !cond needs at least one 'test : value' [operand-count]
// err: def G { int x = !cond(); }
// err:                 ^
// err: fail_operand_types.td:8:23: error: operand 1 of !size must be a list, a string or a dag, not 1 of type 'int' [type-mismatch]
// err: def H { int x = !size(1); }
// err:                       ^
// err: fail_operand_types.td:9:21: error: operand 1 of !lt must be a number or a string, not [1] of type 'list<int>' [type-mismatch]
// err: def I { bit x = !lt([1], [2]); }
// err:                     ^
// err: fail_operand_types.td:10:40: error: operand 5 of !foldl must be of type 'int' like the first, not "text" of type 'string' [type-mismatch]
// err: def J { int x = !foldl(0, [1], sum, e, "text"); }
// err:                                        ^
// err: fail_operand_types.td:11:24: error: '#' cannot paste '?' [type-mismatch]
// err: def K { string x = "a" # ?; }
// err:                        ^
// err: fail_operand_types.td:13:29: error: operand 3 of !dag must be a list of strings when operand 2 is '?', not ? [type-mismatch]
// err: def L { dag x = !dag(op, ?, ?); }
// err:                             ^
// err: fail_operand_types.td:14:27: error: a dag's operator is a record, so !getdagop takes a class [type-mismatch]
// err: def M { int x = !getdagop<int>((op)); }
// err:                           ^

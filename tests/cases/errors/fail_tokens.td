// Each bad token costs one statement.
def A { int x = 1 @ 2; }
def B { int größe = 1; }
def C { list<int> x = [1, 2][0..1]; }
def D { int x = 18446744073709551616; }
def E { string x = "a\qb"; }
def F { dag x = (A $1); }
def G { int x = !sise([1]); }
def H { string x = "no end;
  ; }
def I;

// EXPECTED
// err: fail_tokens.td:2:19: error: '@' has no meaning here [bad-character]
// err: def A { int x = 1 @ 2; }
// err:                   ^
// err: fail_tokens.td:3:15: error: only strings and comments may hold non-ASCII text [bad-character]
// err: def B { int größe = 1; }
// err:               ^
// err: fail_tokens.td:4:31: error: a range has three dots: 1...4 [bad-character]
// err: def C { list<int> x = [1, 2][0..1]; }
// err:                               ^
// err: fail_tokens.td:5:17: error: this number does not fit in 64 bits [number-too-large]
// err: def D { int x = 18446744073709551616; }
// err:                 ^
// err: fail_tokens.td:6:22: error: the only escapes are \\, \', \", \t and \n [bad-escape]
// err: def E { string x = "a\qb"; }
// err:                      ^
// err: fail_tokens.td:7:20: error: a name must follow '$' [bad-label]
// err: def F { dag x = (A $1); }
// err:                    ^
// err: fail_tokens.td:8:17: error: there is no operator '!sise'; did you mean 'size'? [unknown-operator]
// err: def G { int x = !sise([1]); }
// err:                 ^
// err: fail_tokens.td:9:20: error: this string does not end on its line; text of several lines goes in [{ }] [unclosed-string]
// err: def H { string x = "no end;
// err:                    ^
// err: fail_tokens.td:11:4: error: only strings and comments may hold non-ASCII text, and this is a no-break space [bad-character]
// err: def I;
// err:    ^

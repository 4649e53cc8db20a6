// The order in which parents, lets and bodies set a field, and what NAME is.
class K<int n> { int arg = n; int x = n; int y = x; field int z = 0; }
class Re { int x; }
let x = 5 in def Outer : K<1>;
let x = 5 in def Body : K<1> { let x = 6; }
multiclass M { def a : K<1> { let x = 6; } }
let x = 5 in defm Defm : M;
def Reset : K<1>, Re { let y = 0; }
class N { string s = NAME; }
def Named : N;
def : N;
def Enc { bits<2> rd; bits<4> Inst; let Inst{1-0} = rd; let Inst{2} = 1; }
def Text { string c = [{x}]; code s = "x"; }

// EXPECTED
// out: ------------- Classes -----------------
// out: class K<int K:n = ?> {
// out:   field int z = 0;
// out:   int arg = K:n;
// out:   int x = K:n;
// out:   int y = x;
// out: }
// out: class N {
// out:   string s = N:NAME;
// out: }
// out: class Re {
// out:   int x = ?;
// out: }
// out: ------------- Defs -----------------
// out: def Body {	// K
// out:   field int z = 0;
// out:   int arg = 1;
// out:   int x = 6;
// out:   int y = 6;
// out: }
// out: def Defma {	// K
// out:   field int z = 0;
// out:   int arg = 1;
// out:   int x = 5;
// out:   int y = 5;
// out: }
// out: def Enc {
// out:   bits<2> rd = { ?, ? };
// out:   bits<4> Inst = { ?, 1, rd{1}, rd{0} };
// out: }
// out: def Named {	// N
// out:   string s = "Named";
// out: }
// out: def Outer {	// K
// out:   field int z = 0;
// out:   int arg = 1;
// out:   int x = 5;
// out:   int y = 5;
// out: }
// out: def Reset {	// K Re
// out:   field int z = 0;
// out:   int arg = 1;
// out:   int x = ?;
// out:   int y = 0;
// out: }
// out: def Text {
// out:   code c = [{x}];
// out:   string s = "x";
// out: }
// out: def anonymous_0 {	// N
// out:   string s = "anonymous_0";
// out: }

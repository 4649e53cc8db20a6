// One counter numbers anonymous records, and the order of evaluation decides who gets which.
class V<int n, int m = 0> { int v = n; }
class U<V x> { V u = x; }
multiclass M<int n> { def : V<n>; }
defm : M<1>;
defm : M<2>;
def A { V a = V<7>; V b = V<7>; V c = V<7, 0>; V d = V<n = 7>; }
class Over<int n> { V f = V<n>; }
def B : Over<50> { let f = V<7>; }
class If<int n> { V f = !if(!eq(n, 0), V<n, 60>, V<n, 61>); }
class Cond<int n> { V f = !cond(!eq(n, 0): V<n, 70>, true: V<n, 71>); }
def C : If<0>;
def D : Cond<0>;
class Dag<int n> { dag d = (V<n, 80> V<n, 81>); }
def E : Dag<0>;
if false then def : V<90>;
def : V<91>;

// EXPECTED
// out: ------------- Classes -----------------
// out: class Cond<int Cond:n = ?> {
// out:   V f = !cond(!eq(Cond:n, 0): V<0: Cond:n, 1: 70>, 1: V<0: Cond:n, 1: 71>);
// out: }
// out: class Dag<int Dag:n = ?> {
// out:   dag d = (V<0: Dag:n, 1: 80> V<0: Dag:n, 1: 81>);
// out: }
// out: class If<int If:n = ?> {
// out:   V f = !if(!eq(If:n, 0), V<0: If:n, 1: 60>, V<0: If:n, 1: 61>);
// out: }
// out: class Over<int Over:n = ?> {
// out:   V f = V<0: Over:n>;
// out: }
// out: class U<V U:x = ?> {
// out:   V u = U:x;
// out: }
// out: class V<int V:n = ?, int V:m = 0> {
// out:   int v = V:n;
// out: }
// out: ------------- Defs -----------------
// out: def A {
// out:   V a = anonymous_4;
// out:   V b = anonymous_4;
// out:   V c = anonymous_5;
// out:   V d = anonymous_6;
// out: }
// out: def B {	// Over
// out:   V f = anonymous_4;
// out: }
// out: def C {	// If
// out:   V f = anonymous_8;
// out: }
// out: def D {	// Cond
// out:   V f = anonymous_9;
// out: }
// out: def E {	// Dag
// out:   dag d = (anonymous_12 anonymous_11);
// out: }
// out: def anonymous_0 {	// V
// out:   int v = 1;
// out: }
// out: def anonymous_10 {	// V
// out:   int v = 0;
// out: }
// out: def anonymous_11 {	// V
// out:   int v = 0;
// out: }
// out: def anonymous_12 {	// V
// out:   int v = 0;
// out: }
// out: def anonymous_14 {	// V
// out:   int v = 91;
// out: }
// out: def anonymous_3 {	// V
// out:   int v = 2;
// out: }
// out: def anonymous_4 {	// V
// out:   int v = 7;
// out: }
// out: def anonymous_5 {	// V
// out:   int v = 7;
// out: }
// out: def anonymous_6 {	// V
// out:   int v = 7;
// out: }
// out: def anonymous_7 {	// V
// out:   int v = 50;
// out: }
// out: def anonymous_8 {	// V
// out:   int v = 0;
// out: }
// out: def anonymous_9 {	// V
// out:   int v = 0;
// out: }
// err: anonymous.td:2:20: warning: 'V' never uses its template argument 'm' [unused-argument]
// err: class V<int n, int m = 0> { int v = n; }
// err:                    ^

// Which records !cast and !exists can see.
class T;
def Early { bit e = !exists<T>("Late"); }
class Later { bit e = !exists<T>("Late"); }
def Late : T;
def After : Later;
multiclass M { def a : T; def b { T t = !cast<T>(NAME # "a"); } def c { bit e = !exists<T>(NAME # "d"); } def d : T; }
defm X : M;
def Self : T { T me = !cast<T>("Self"); }

// EXPECTED
// out: ------------- Classes -----------------
// out: class Later {
// out:   bit e = !cast<bit>(!exists<T>("Late"));
// out: }
// out: class T {
// out: }
// out: ------------- Defs -----------------
// out: def After {	// Later
// out:   bit e = 1;
// out: }
// out: def Early {
// out:   bit e = 0;
// out: }
// out: def Late {	// T
// out: }
// out: def Self {	// T
// out:   T me = Self;
// out: }
// out: def Xa {	// T
// out: }
// out: def Xb {
// out:   T t = Xa;
// out: }
// out: def Xc {
// out:   bit e = 0;
// out: }
// out: def Xd {	// T
// out: }

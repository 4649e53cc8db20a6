// A class that was declared ahead gains a parent, and its record with it. The same questions then
// have other answers.
class Early;
class Base;
def x : Early;
class Probe<list<string> names> {
  list<int> Found = !foreach(name, names, !exists<Base>(name));
  list<Base> All = !instances<Base>();
}
def Before : Probe<["x"]>;
class Early : Base;
def After : Probe<["x"]>;

// EXPECTED
// out: ------------- Classes -----------------
// out: class Base {
// out: }
// out: class Early {	// Base
// out: }
// out: class Probe<list<string> Probe:names = ?> {
// out:   list<int> Found = !foreach(name, Probe:names, !exists<Base>(name));
// out:   list<Base> All = !instances<Base>(".*");
// out: }
// out: ------------- Defs -----------------
// out: def After {	// Probe
// out:   list<int> Found = [1];
// out:   list<Base> All = [x];
// out: }
// out: def Before {	// Probe
// out:   list<int> Found = [0];
// out:   list<Base> All = [];
// out: }
// out: def x {	// Base Early
// out: }

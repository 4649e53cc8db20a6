// The same body meets the same element more than once, and the answer changes in between.
class Item { int Size = 1; }
class Probe<list<string> names> {
  list<bit> Found = !foreach(name, names, !exists<Item>(name));
  list<int> Counts = !foreach(name, names, !size(!instances<Item>(name)));
}
def Before : Probe<["A", "B"]>;
def A : Item;
def Between : Probe<["A", "B"]>;
def B : Item;
def After : Probe<["A", "B"]>;

// The same body, with its two variables in other roles.
def Folds {
  int Left = !foldl(10, [1], a, b, !sub(a, b));
  int Right = !foldl(10, [1], b, a, !sub(a, b));
}

// A record is made once, however often the body comes to it.
class Box<int n> { int Value = n; }
def Boxes { list<Box> All = !foreach(n, [1, 2, 1, 2], Box<n>); }

// EXPECTED
// out: ------------- Classes -----------------
// out: class Box<int Box:n = ?> {
// out:   int Value = Box:n;
// out: }
// out: class Item {
// out:   int Size = 1;
// out: }
// out: class Probe<list<string> Probe:names = ?> {
// out:   list<bit> Found = !cast<list<bit>>(!foreach(name, Probe:names, !exists<Item>(name)));
// out:   list<int> Counts = !foreach(name, Probe:names, !size(!instances<Item>(name)));
// out: }
// out: ------------- Defs -----------------
// out: def A {	// Item
// out:   int Size = 1;
// out: }
// out: def After {	// Probe
// out:   list<bit> Found = [1, 1];
// out:   list<int> Counts = [1, 1];
// out: }
// out: def B {	// Item
// out:   int Size = 1;
// out: }
// out: def Before {	// Probe
// out:   list<bit> Found = [0, 0];
// out:   list<int> Counts = [0, 0];
// out: }
// out: def Between {	// Probe
// out:   list<bit> Found = [1, 0];
// out:   list<int> Counts = [1, 0];
// out: }
// out: def Boxes {
// out:   list<Box> All = [anonymous_0, anonymous_1, anonymous_0, anonymous_1];
// out: }
// out: def Folds {
// out:   int Left = 9;
// out:   int Right = -9;
// out: }
// out: def anonymous_0 {	// Box
// out:   int Value = 1;
// out: }
// out: def anonymous_1 {	// Box
// out:   int Value = 2;
// out: }

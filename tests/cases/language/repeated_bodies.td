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

// ARGS: -null-backend -no-warn-on-unused-template-args
// A name means what it meant where it was written, whatever loop its value ends up in.
// DIFFERS: in the reference a loop's variable captures any other of the same name.
class Expect<list<int> found, list<int> wanted> {
  assert !eq(!repr(found), !repr(wanted)), "found " # !repr(found) # ", not " # !repr(wanted);
}
class Fields { int x = 100; int sum = 1000; list<int> later = [1, 2]; }

// A field, into each operator.
class Operators<int v, int w, list<int> xs> {
  list<int> mapped = !foreach(x, xs, !add(x, v));
  list<int> kept = !filter(x, xs, !lt(!mul(x, 60), v));
  list<int> sorted = !sort(x, xs, !mul(x, !sub(50, v)));
  int total = !foldl(0, xs, sum, x, !add(sum, x, v, w));
}
class Mapped<int v> { list<int> nested = !foreach(y, [v], !head(!foreach(x, [1], !add(x, y)))); }
class Late<int v, list<int> xs> { list<int> late = !foreach(y, [v], !foldl(y, xs, a, x, !add(a, y))); }
def FieldIntoOperators : Fields, Operators<x, sum, later>, Mapped<x>, Late<x, later>;
def : Expect<FieldIntoOperators.mapped, [101, 102]>;
def : Expect<FieldIntoOperators.kept, [1]>;
def : Expect<FieldIntoOperators.sorted, [2, 1]>;
def : Expect<[FieldIntoOperators.total], [2203]>;
def : Expect<FieldIntoOperators.nested # FieldIntoOperators.late, [101, 300]>;

// A loop's variable that a `defvar` hides.
foreach x = [1] in foreach k = [2] in {
  defvar x = 3;
  def BehindDefvar : Fields { int seen = x; }
}
def : Expect<[BehindDefvar.seen], [100]>;

// A field, into a statement.
class Copies : Fields { int copy = x; }
foreach x = [1] in {
  def Inherited : Copies { int written = x; }
  def Declared { int x = 5; int written = x; }
  let x = x in def Assigned : Copies;
}
def : Expect<[Inherited.copy, Inherited.written, Declared.written, Assigned.copy], [100, 1, 5, 1]>;

// A statement's variable, into an operator and into another statement.
class Holds { int held = 0; }
foreach x = [7] in {
  defvar outer = x;
  def IntoOperator : Operators<x, 0, [x, 1]> { list<int> direct = !foreach(x, [x, 1], !add(x, outer)); }
  let held = x in foreach x = [!add(x, 1)] in def IntoLoop : Holds { list<int> seen = [x, outer, held]; }
}
def : Expect<IntoOperator.mapped # IntoOperator.direct, [14, 8, 14, 8]>;
def : Expect<IntoLoop.seen, [8, 7, 7]>;

// Into the loop of a multiclass, whether or not it knows its list.
multiclass Rounds<int v, list<int> xs> { foreach i = xs in def _#i { list<int> seen = [i, v]; } }
class Extra<int n> { int extra = n; }
foreach i = [7] in {
  defm Known#i : Rounds<i, [1]>;
  defm Waits#i : Rounds<i, [!add(i, 1)] # !range(i, 7)>, Extra<i>;
}
def : Expect<Known7_1.seen # Waits7_8.seen # [Waits7_8.extra], [1, 7, 8, 7, 7]>;
multiclass Shadowed<list<int> xs> { foreach i = [7] in foreach i = xs in def _#i { int seen = i; } }
defm Inner : Shadowed<[3]>;
def : Expect<[Inner_3.seen], [3]>;

// A multiclass's arguments, into itself.
multiclass Swaps<int a, int b> {
  def _pair { list<int> seen = [a, b]; }
  defm _swapped : Swaps<b, a>;
}
defm Self : Swaps<1, 2>;
def : Expect<Self_swapped_pair.seen, [2, 1]>;

// A defvar hides a template argument in an operator's body too.
class Hides<int n> { defvar n = 10; list<int> inside = !foreach(i, [0], !add(i, n)); }
def : Expect<Hides<5>.inside, [10]>;

// EXPECTED

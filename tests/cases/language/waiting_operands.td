// An operator waits for each operand that could change its result.
// DIFFERS: the reference decides these early, or leaves a part out.
def op;
def other;
class Base;
class Derived : Base;
def Leaf : Derived;
class Operators<string from, string to, string text, int n, Base base> {
  string Replaced = !subst(from, to, text);
  list<int> Removed = !listremove([n, 2], [1]);
  list<list<int>> RemovedLists = !listremove([[n], [2]], [[1]]);
  dag Named = !setdagname((op 1:$old), 0, to);
  dag NamedOperator = !setdagop((op:$top n), other);
  Derived Argument = !getdagarg<Derived>((op base), 0);
}
def Known : Operators<"a", "o", "banana", 1, Leaf>;

// EXPECTED
// out: ------------- Classes -----------------
// out: class Base {
// out: }
// out: class Derived {	// Base
// out: }
// out: class Operators<string Operators:from = ?, string Operators:to = ?, string Operators:text = ?, int Operators:n = ?, Base Operators:base = ?> {
// out:   string Replaced = !subst(Operators:from, Operators:to, Operators:text);
// out:   list<int> Removed = !listremove([Operators:n, 2], [1]);
// out:   list<list<int>> RemovedLists = !listremove([[Operators:n], [2]], [[1]]);
// out:   dag Named = !setdagname((op 1:$old), 0, Operators:to);
// out:   dag NamedOperator = (other:$top Operators:n);
// out:   Derived Argument = !getdagarg<Derived>((op Operators:base), 0);
// out: }
// out: ------------- Defs -----------------
// out: def Known {	// Operators
// out:   string Replaced = "bonono";
// out:   list<int> Removed = [2];
// out:   list<list<int>> RemovedLists = [[2]];
// out:   dag Named = (op 1:$o);
// out:   dag NamedOperator = (other:$top 1);
// out:   Derived Argument = Leaf;
// out: }
// out: def Leaf {	// Base Derived
// out: }
// out: def op {
// out: }
// out: def other {
// out: }

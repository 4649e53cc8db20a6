class Node;
def add : Node;
def mul : Node;
def r0;
defvar sum = (add:$root r0:$a, (mul 2, $b), "text");
def Dags {
  dag joined = !con(sum, (add 1), (? ?:$last));
  dag built = !dag(mul, [1, 2], ["x", ?]);
  dag names_only = !dag(mul, ?, ["x"]);
  Node op = !getdagop<Node>(sum);
  string op_name = !getdagopname(sum);
  dag renamed = !setdagopname(sum, "top");
  dag other_op = !setdagop((add r0:$a, (mul 2, $b), "text"), mul);
  string third = !getdagarg<string>(sum, 2);
  int wrong_type = !getdagarg<int>(sum, "a");
  list<string> names = [!getdagname(sum, 0), !getdagname(sum, 1)];
  dag replaced = !setdagname(!setdagarg(sum, "a", 7), 2, "t");
  dag mapped = !foreach(part, (add r0, (add r0)), !subst(add, mul, part));
  list<int> sizes = [!size(sum), !empty(sum), !empty((add))];
  dag typed = ([add, mul] r0);
}

// EXPECTED
// out: ------------- Classes -----------------
// out: class Node {
// out: }
// out: ------------- Defs -----------------
// out: def Dags {
// out:   dag joined = (add:$root r0:$a, (mul 2, ?:$b), "text", 1, ?:$last);
// out:   dag built = (mul 1:$x, 2);
// out:   dag names_only = (mul ?:$x);
// out:   Node op = add;
// out:   string op_name = "root";
// out:   dag renamed = (add:$top r0:$a, (mul 2, ?:$b), "text");
// out:   dag other_op = (mul r0:$a, (mul 2, ?:$b), "text");
// out:   string third = "text";
// out:   int wrong_type = ?;
// out:   list<string> names = ["a", ?];
// out:   dag replaced = (add:$root 7:$a, (mul 2, ?:$b), "text":$t);
// out:   dag mapped = (mul r0, (mul r0));
// out:   list<int> sizes = [3, 0, 1];
// out:   dag typed = ([add, mul] r0);
// out: }
// out: def add {	// Node
// out: }
// out: def mul {	// Node
// out: }
// out: def r0 {
// out: }

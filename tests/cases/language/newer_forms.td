// DIFFERS: these forms are from LLVM's development tree, and 22 rejects them.
def op;
class Base {
  list<int> items = [2];
  string text = "b";
  dag parts = (op 2);
  list<int> unset;
  int append = 0;
  bits<4> mask = 0;
}
let prepend items = [1], mask{1-0} = 3 in
def Grown : Base {
  let append items = [3];
  let prepend text = "a";
  let append parts = (op 3);
  let append unset = [9];
  let append = 1;
}
class Name<int n> { string name = !switch(n, 1: "one", 2: "two", "many"); }
def Two : Name<2>;
def Nine : Name<9>;
def Sorted {
  list<string> by_length = !sort(word, ["ccc", "b", "a", "dd"], !size(word));
  list<string> by_text = !sort(word, ["ccc", "b", "a"], word);
}

// EXPECTED
// out: ------------- Classes -----------------
// out: class Base {
// out:   list<int> items = [2];
// out:   string text = "b";
// out:   dag parts = (op 2);
// out:   list<int> unset = ?;
// out:   int append = 0;
// out:   bits<4> mask = { 0, 0, 0, 0 };
// out: }
// out: class Name<int Name:n = ?> {
// out:   string name = !cond(!eq(Name:n, 1): "one", !eq(Name:n, 2): "two", 1: "many");
// out: }
// out: ------------- Defs -----------------
// out: def Grown {	// Base
// out:   list<int> items = [1, 2, 3];
// out:   string text = "ab";
// out:   dag parts = (op 2, 3);
// out:   list<int> unset = [9];
// out:   int append = 1;
// out:   bits<4> mask = { 0, 0, 1, 1 };
// out: }
// out: def Nine {	// Name
// out:   string name = "many";
// out: }
// out: def Sorted {
// out:   list<string> by_length = ["b", "a", "dd", "ccc"];
// out:   list<string> by_text = ["a", "b", "ccc"];
// out: }
// out: def Two {	// Name
// out:   string name = "two";
// out: }
// out: def op {
// out: }

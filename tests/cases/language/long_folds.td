// Long folds that add to their accumulator are joined once, and must give what short ones do.
// EXPECT: reference
def op;
defvar Long = !range(300);
def Folds {
  string Appended = !foldl("<", Long, a, x, a # x # ",");
  string Wrapped = !foldl([{.}], Long, a, x, "(" # x # a # ")");
  string Separated = !foldl("", Long, a, x, !if(!empty(a), "" # x, a # "," # x));
  string Compared = !foldl("", Long, a, x, a # !if(!eq(a, ""), "", ";") # x);
  string Restarted = !foldl("", Long, a, x, !cond(!eq(x, 290) : "new", !and(x, 1) : a, true : a # x));
  string Doubled = !foldl("s", Long, a, x, !if(!eq(x, 297), a # a, !if(!gt(x, 290), a # x, a)));
  string Read = !foldl("ab", Long, a, x, a # !substr(a, x, 1));
  list<int> Prepended = !foldl([-1], Long, a, x, !listconcat([x], a));
  list<int> Counted = !foldl([]<int>, Long, a, x, !listconcat(a, [!size(a), x]));
  dag Joined = !foldl((? 0:$first), Long, a, x, !con((op x:$left), a, (op:$top !size(a))));
  int Sum = !foldl(0, Long, a, x, !add(a, x));
}

// EXPECTED

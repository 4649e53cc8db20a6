// Each statement comes out differently in some release.
def op;
def leaf;
class Made<int n> { int N = n; }

// Anonymous numbers show what is evaluated, and in which order.
class Logic<int a, int b> { int Both = !and(a, Made<b>.N); }
def ruled_out : Logic<0, 1>;
class Waiting<int b> : Logic<0, b>;
class Choice<int n> { int Taken = !cond(Made<n>.N: Made<!add(n, 1)>.N, Made<!add(n, 2)>.N: 0); }
def chosen : Choice<10>;

def names {
  dag Written = (op:$name 1);
  dag Joined = !con((op:$name 1), (op 2));
  dag Mapped = !foreach(x, (op:$name leaf), !subst(leaf, op, x));
}

class Low<bit on> { bits<2> Word = {0, !cond(on: on)}; }

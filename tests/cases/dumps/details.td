// ARGS: -print-detailed-records
defvar zeta = [1, 2];
class Empty;
class OnlyArguments<int n = 1> { assert n, "zero"; }
class Base<int n> : Empty {
  int Number = n;
  bits<4> Bits = 0;
}
class Derived : Base<3> {
  let Number = 4;
}
multiclass Inner {
  def _a : Derived;
}
multiclass Outer {
  defm _x : Inner;
}
defset list<Base> all = {
  let Number = 5 in
  defm M : Outer;
  def : Derived {
    let Bits{1} = 1;
  }
}
def "";

// EXPECTED
// out: DETAILED RECORDS for file details.td
// out:
// out: -------------------- Global Variables (2) --------------------
// out:
// out: all = [M_x_a, anonymous_0]
// out: zeta = [1, 2]
// out:
// out: -------------------- Classes (4) --------------------
// out:
// out: Base  |details.td:5|
// out:   Template args:
// out:     int Base:n = ?  |details.td:5|
// out:   Superclasses: Empty
// out:   Fields:
// out:     int Number = Base:n  |details.td:6|
// out:     bits<4> Bits = { 0, 0, 0, 0 }  |details.td:7|
// out:
// out: Derived  |details.td:9|
// out:   Template args: (none)
// out:   Superclasses: (Empty) Base
// out:   Fields:
// out:     int Number = 4  |details.td:10|
// out:     bits<4> Bits = { 0, 0, 0, 0 }  |details.td:7|
// out:
// out: Empty  |details.td:3|
// out:   Template args: (none)
// out:   Superclasses: (none)
// out:   Fields: (none)
// out:
// out: OnlyArguments  |details.td:4|
// out:   Template args:
// out:     int OnlyArguments:n = 1  |details.td:4|
// out:   Superclasses: (none)
// out:   Fields:
// out:
// out: -------------------- Records (3) --------------------
// out:
// out: ""  |details.td:25|
// out:   Superclasses: (none)
// out:   Fields: (none)
// out:
// out: M_x_a  |details.td:13|
// out:   Defm sequence: |details.td:20| |details.td:16| |details.td:13|
// out:   Superclasses: (Empty) (Base) Derived
// out:   Fields:
// out:     int Number = 5  |details.td:19|
// out:     bits<4> Bits = { 0, 0, 0, 0 }  |details.td:7|
// out:
// out: anonymous_0  |details.td:21|
// out:   Superclasses: (Empty) (Base) Derived
// out:   Fields:
// out:     int Number = 4  |details.td:10|
// out:     bits<4> Bits = { 0, 0, 1, 0 }  |details.td:22|
// out:
// out: -------------------- Memory Allocation Stats --------------------
// out: Number of records instantiated = 11
// out: Number of anonymous records = 1

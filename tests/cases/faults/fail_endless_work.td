// The run ends at the first such statement, even in an arm that is not taken.
// DIFFERS: the reference has no limit.
defvar Text = !foldl("x", !range(20), half, i, half # half);
class Busy<list<int> rounds> {
  int Value = !cond(!not(!empty(rounds)) : 0,
                    true : !foldl(0, rounds, sum, i, !size(!substr(Text, !and(i, 1)))));
}
def A : Busy<!range(100000)>;
def B : Missing;

// EXPECTED
// err: fail_endless_work.td:8:5: error: this statement takes more than 33554432 steps [too-much-work]
// err: def A : Busy<!range(100000)>;
// err:     ^
// err: fail_endless_work.td:5:7: note: while evaluating field 'Value' of 'A'
// err:   int Value = !cond(!not(!empty(rounds)) : 0,
// err:       ^

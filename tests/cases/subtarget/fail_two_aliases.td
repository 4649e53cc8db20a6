// One write, two meanings.
// ARGS: -gen-subtarget
include "inputs/cores.td"

def Work : SchedWrite;
def A : Op<[Work]>;
let SchedModel = Big in {
  def W1 : Takes<1>;
  def W2 : Takes<2>;
  def : SchedAlias<Work, W1>;
  def : SchedAlias<Work, W2>;
}

// EXPECTED
// err: fail_two_aliases.td:9:7: error: on 'Big', 'Work' stands for both 'W1' and 'W2' [two-aliases]
// err:   def W2 : Takes<2>;
// err:       ^
// err: fail_two_aliases.td:10:3: note: the first alias
// err:   def : SchedAlias<Work, W1>;
// err:   ^
// err: fail_two_aliases.td:11:3: note: the second alias
// err:   def : SchedAlias<Work, W2>;
// err:   ^

// Inlined, this pattern would have more than 2^1000 alternatives.
// ARGS: -gen-instr-info
// DIFFERS: the reference inlines them, and does not finish.
// SHOW: INSTRUCTION_LIST_END
include "inputs/base.td"

def level0 : PatFrags<(ops node:$x), [(load node:$x), (bswap node:$x)]>;
foreach i = 1...40 in {
  defvar below = !cast<PatFrags>("level" # !sub(i, 1));
  def level # i : PatFrag<(ops node:$x), (sub (below node:$x), (below node:$x))>;
}
def Deep : Unary<[(set Reg:$rd, (level40 Reg:$ra))]>;

// EXPECTED
// out:   INSTRUCTION_LIST_END = 323
// out: };

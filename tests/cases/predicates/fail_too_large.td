// ARGS: -gen-macro-fusion-pred
// DIFFERS: the reference would print 2 to the 60 checks.
include "../inputs/predicated.td"

def P0 : MCTrue;
foreach i = 1...60 in
  def P#i : CheckAll<!listsplat(!cast<MCInstPredicate>("P" # !sub(i, 1)), 2)>;
def Pair : Second<"pair", P60>;

// EXPECTED
// err: fail_too_large.td:7:7: error: written out, 'P18' has more than 262144 checks or 1000 levels [predicate-too-large]
// err:   def P#i : CheckAll<!listsplat(!cast<MCInstPredicate>("P" # !sub(i, 1)), 2)>;
// err:       ^

// Xor of a register with itself waits for nothing, so its second path needs a partner. With one
// register left, Sub can only be its idiom. A move is marked by its flag or by a model's predicate.
// COMMAND: snippets $FILE Xor Move Copy --all-paths
// COMMAND: snippets $FILE Sub --forbid F0,F1
// COMMAND: snippets $FILE Sub Clear --forbid F0,F1,F2
include "inputs/chain.td"

def Xor : Op<(outs Int:$d), (ins Int:$a, Int:$b)> { let Constraints = "$a = $d"; }
def Not : Op<(outs Int:$d), (ins Int:$a)>;
def Move : Op<(outs Int:$d), (ins Int:$a)> { let isMoveReg = true; }
def Copy : Op<(outs Half:$d), (ins Half:$a)>;
def Sub : Op<(outs Float:$d), (ins Float:$a, Float:$b)> { let Constraints = "$a = $d"; }
def Clear : Op<(outs Float:$d), (ins Float:$a)>;

def Core : SchedMachineModel { let CompleteModel = false; }
let SchedModel = Core in {
  def : IsZeroIdiomFunction<[DepBreakingClass<[Xor, Sub], CheckSameRegOperand<1, 2>>]>;
  def : IsDepBreakingFunction<[DepBreakingClass<[Clear], TruePred>]>;
  def : IsOptimizableRegisterMove<[InstructionEquivalenceClass<[Copy], TruePred>]>;
}

// EXPECTED
// out: $ snippets $FILE Xor Move Copy --all-paths
// out: opcode  strategy       path      instructions
// out: Xor     tied           $a -> $d  Xor R0 R0 R1
// out: Xor     pair           $b -> $d  Xor R0 R0 R1; Not R1 R0
// out: Move    same-register  $a -> $d  Move R0 R0  (a move may be eliminated)
// out: Copy    same-register  $a -> $d  Copy H2 H2  (a move may be eliminated)
// out:
// out: tied           always serial: an input is tied to an output
// out: same-register  an output and an input are given overlapping registers
// out: pair           a partner carries the result back to an input
// out: $ snippets $FILE Sub --forbid F0,F1
// out: opcode  strategy  path      instructions
// out: Sub     tied      $a -> $d  Sub F2 F2 F3
// out:
// out: tied      always serial: an input is tied to an output
// out: $ snippets $FILE Sub Clear --forbid F0,F1,F2
// err: 4 snippets for 3 of 3 opcodes
// err: 1 snippet for 1 of 1 opcode
// err: Sub: no snippet: a processor would not wait for its input
// err: Clear: no snippet: a processor would not wait for its input
// err: 0 snippets for 0 of 2 opcodes
// err:       2  breaks-dependency: a processor would not wait for its input

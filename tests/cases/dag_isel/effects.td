// Chains, glue, memory operands, fixed registers and nodes with any number of operands.
// ARGS: -gen-dag-isel
// SHOW: MatcherTable[]
include "inputs/machine.td"

def call : Node<"CALL", 0, -1, [SDNPHasChain, SDNPOptInGlue, SDNPOutGlue, SDNPVariadic]>;
def give : Node<"GIVE", 1, 1, [SDNPOutGlue], [SDTCisVT<0, i32>, SDTCisVT<1, i32>]>;
def take : Node<"TAKE", 1, 1, [SDNPInGlue], [SDTCisVT<0, i32>, SDTCisVT<1, i32>]>;
def loaded : ComplexPattern<i32, 1, "selectLoaded", [], [SDNPHasChain, SDNPMayLoad]>;

def ONE : Unary;
def CALL : Op<(outs), (ins Word:$to), [(call Word:$to)]>;
def GIVE : Op<(outs Word:$d), (ins Word:$a), [(set Word:$d, (give Word:$a))]>;
def TAKE : Op<(outs Word:$d), (ins Word:$a), [(set Word:$d, (take Word:$a))]>;
def LOAD : Op<(outs Word:$d), (ins Word:$p), [(set Word:$d, (ld Word:$p))]>;
def COUNT : Op<(outs), (ins Word:$p), [(st (i32 (ctpop (i32 (ld Word:$p)))), Word:$p)]>;
def FOLDED : Op<(outs Word:$d), (ins Word:$p), [(set Word:$d, (bswap loaded:$p))]>;
let Uses = [ACC], Defs = [ACC, FLAGS] in
def DIVIDE : Op<(outs), (ins Word:$b), [(set ACC, (sdiv ACC, Word:$b))]>;
let Defs = [FLAGS] in
def TEST : Op<(outs), (ins Word:$a), [(set FLAGS, (trunc Word:$a))]>;
let supportsDeactivationSymbol = true in
def SIGN : Op<(outs Word:$d), (ins Word:$a), [(set Word:$d, (abs Word:$a))]>;

// The memory operand goes to the one instruction that loads.
def : Pat<(i32 (cttz (i32 (ld Word:$p)))), (ONE (LOAD $p))>;
def : Pat<(sub Word:$p, (ld Word:$p)), (LOAD $p)>;
// An inner node that gives glue is recorded, in a slot that later steps do not allow for.
def : Pat<(sra Word:$a, (give Word:$a)), (GIVE $a)>;

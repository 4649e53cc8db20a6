// The fields of a fragment become tests of a node, and a pattern's predicates one condition.
// ARGS: -gen-dag-isel
// SHOW: switch (PredNo)
include "../dag_isel/inputs/machine.td"

def ONE : Unary;
def Always : Predicate<"">;
def aligned_load : PatFrag<(ops node:$p), (ld node:$p)> {
  let IsLoad = true;
  let IsSignExtLoad = true;
  let MemoryVT = i8;
  let MinAlignment = 4;
  let AddressSpaces = [1, 3];
}
def lonely_abs : PatFrag<(ops node:$a), (abs node:$a)> { let HasOneUse = true; }
def acquiring : PatFrag<(ops node:$p), (atomic_load node:$p)> {
  let IsAtomic = true;
  let IsAtomicOrderingAcquire = true;
}
def LOAD : Op<(outs Word:$d), (ins Word:$p), [(set Word:$d, (aligned_load Word:$p))]>;

// Both lists are one condition.
let Predicates = [HasWide, Always, HasFast, HasWide] in def : Pat<(lonely_abs Word:$a), (ONE $a)>;
let Predicates = [HasFast, HasWide] in def : Pat<(i32 (acquiring Word:$p)), (LOAD $p)>;

// EXPECTED
// out:   switch (PredNo) {
// out:   default: llvm_unreachable("the matcher table has no such PredNo");
// out:   // Always, HasFast, HasWide
// out:   case 0: return (Subtarget->hasFast()) && (Subtarget->hasWide());
// out:   }
// out: }
// out: #endif
// out:   switch (PredNo) {
// out:   default: llvm_unreachable("the matcher table has no such PredNo");
// out:   // aligned_load
// out:   case 0: {
// out:     SDNode *N = Op.getNode();
// out:     (void)N;
// out:     unsigned AddrSpace = cast<MemSDNode>(N)->getAddressSpace();
// out:     if (AddrSpace != 1 && AddrSpace != 3) return false;
// out:     if (cast<MemSDNode>(N)->getAlign() < Align(4)) return false;
// out:     if (cast<MemSDNode>(N)->getMemoryVT() != MVT::i8) return false;
// out:     if (cast<LoadSDNode>(N)->getExtensionType() != ISD::SEXTLOAD) return false;
// out:     return true;

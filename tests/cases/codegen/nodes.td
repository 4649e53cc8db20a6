// ARGS: -gen-sd-node-info -sdnode-namespace=Own
// SHOW: enum GenNodeType
// SHOW: TinySDNodeDescs[]
include "../inputs/tiny.td"

def Word : ValueTypeByHwMode<[Wide, DefaultMode], [i64, i32]>;
def Lane : ValueTypeByHwMode<[Narrow], [i8]>;
def Every : SDTypeProfile<2, -1, [
  SDTCisVT<0, Word>, SDTCisPtrTy<1>, SDTCisInt<2>, SDTCisFP<3>, SDTCisVec<4>, SDTCisSameAs<5, 0>,
  SDTCisVTSmallerThanOp<6, 2>, SDTCisOpSmallerThanOp<7, 2>, SDTCisEltOfVec<8, 4>,
  SDTCisSubVecOfVec<9, 4>, SDTCVecEltisVT<4, Lane>, SDTCisSameNumEltsAs<10, 4>,
  SDTCisSameSizeAs<11, 3>, SDTCisVT<12, f32>
]>;
def Start : SDTypeProfile<1, 1, [SDTCisVT<0, Word>, SDTCisPtrTy<1>]>;

def all : SDNode<"Own::ALL", Every, [SDNPMemOperand, SDNPVariadic, SDNPHasChain, SDNPMayLoad]> {
  let IsStrictFP = true;
  let TSFlags = 0x80000001;
}
// Its constraints start those of ALL, and share their place.
def start : SDNode<"Own::START", Start, [SDNPInGlue, SDNPOutGlue, SDNPOptInGlue]>;
def elsewhere : SDNode<"TinyISD::ELSEWHERE", Start>;
def unqualified : SDNode<"PLAIN", Start>;

// Two records for one opcode may differ in their types, but not in their shape.
def either_int : SDNode<"Own::EITHER", SDTIntBinOp, [SDNPCommutative]>;
def either_fp : SDNode<"Own::EITHER", SDTFPBinOp>;
def torn_a : SDNode<"Own::TORN", Start, [SDNPHasChain]>;
def torn_b : SDNode<"Own::TORN", Start>;

// EXPECTED
// out: enum GenNodeType : unsigned {
// out:   ALL = ISD::BUILTIN_OP_END,
// out:   EITHER,
// out:   START,
// out: };
// out: static const SDNodeDesc TinySDNodeDescs[] = {
// out:   {2, -1, 0|1<<SDNPHasChain|1<<SDNPVariadic|1<<SDNPMemOperand, 0|1<<SDNFIsStrictFP, 2147483649, 1, 0, 14}, // ALL
// out:   {1, 2, 0, 0, 0, 10, 0, 0}, // EITHER
// out:   {1, 1, 0|1<<SDNPOutGlue|1<<SDNPInGlue|1<<SDNPOptInGlue, 0, 0, 22, 12, 2}, // START
// out: };
// err: nodes.td:23:5: warning: 'unqualified' is left out: its opcode 'PLAIN' is not 'Namespace::NAME' [skipped-node]
// err: def unqualified : SDNode<"PLAIN", Start>;
// err:     ^
// err: nodes.td:28:5: warning: 'Own::TORN' is left out: 'torn_a' and 'torn_b' disagree on SDNPHasChain [skipped-node]
// err: def torn_a : SDNode<"Own::TORN", Start, [SDNPHasChain]>;
// err:     ^
// err: nodes.td:29:5: note: the other is here
// err: def torn_b : SDNode<"Own::TORN", Start>;
// err:     ^

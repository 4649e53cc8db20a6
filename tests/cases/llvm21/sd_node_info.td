// A constraint whose type depends on the mode gives none.
// ARGS: -gen-sd-node-info
// SHOW: FinchSDTypeConstraints[]
// SHOW: FinchGenSDNodeInfo
include "../dag_isel/inputs/machine.td"

def Wide : HwMode<"+wide", [HasWide]>;
def Native : ValueTypeByHwMode<[DefaultMode, Wide], [i32, i64]>;
def narrow : Node<"NARROW", 1, 1, [], [SDTCisVT<0, i16>, SDTCisVT<1, Native>]>;

// EXPECTED
// out: static const SDTypeConstraint FinchSDTypeConstraints[] = {
// out:   /* 0 */ {SDTCisVT, 1, 0, MVT::INVALID_SIMPLE_VALUE_TYPE}, {SDTCisVT, 0, 0, MVT::i16},
// out: };
// out: static const SDNodeInfo FinchGenSDNodeInfo(
// out:     1, FinchSDNodeDescs, FinchSDNodeNames, FinchSDTypeConstraints);

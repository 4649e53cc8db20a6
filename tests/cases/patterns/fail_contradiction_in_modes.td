// A contradiction needs all modes to be left without a type, and shows the types of each.
// ARGS: -gen-dag-isel
include "../dag_isel/inputs/machine.td"

def Large : HwMode<[HasWide]>;
def native : ValueTypeByHwMode<[DefaultMode, Large], [i32, i64]>;
def Native : RegisterClass<"Finch", [native], 32, (add F0)> { let Size = 64; }
def ONE : Unary<Native>;

def : Pat<(fneg Native:$a), (ONE $a)>;

// EXPECTED
// err: fail_contradiction_in_modes.td:10:1: error: in this pattern, no type suits '(fneg Native:$a)': so far it is {Large: i64; otherwise: i32}, but 'fneg' needs its result to be a float or a vector of floats (SDTCisFP) [type-contradiction]
// err: def : Pat<(fneg Native:$a), (ONE $a)>;
// err: ^
// err: fail_contradiction_in_modes.td:7:5: note: 'Native:$a' is {Large: i64; otherwise: i32}, because 'Native' holds {Large: i64; otherwise: i32}
// err: def Native : RegisterClass<"Finch", [native], 32, (add F0)> { let Size = 64; }
// err:     ^
// err: llvm/Target/TargetSelectionDAG.td:160:5: note: '(fneg Native:$a)' is {Large: i64; otherwise: i32}, because 'fneg' needs its result to have the type of operand 0 (SDTCisSameAs), and 'Native:$a' is {Large: i64; otherwise: i32}
// err: def SDTFPUnaryOp  : SDTypeProfile<1, 1, [   // fneg, fsqrt, etc
// err:     ^
// err: llvm/Target/TargetSelectionDAG.td:160:5: note: the rule that leaves it no type is here
// err: def SDTFPUnaryOp  : SDTypeProfile<1, 1, [   // fneg, fsqrt, etc
// err:     ^

// ARGS: -gen-global-isel
// DIFFERS: the reference keeps 16 bits of the intrinsic's number.
include "inputs/table_target.td"

let TargetPrefix = "zz" in {
  foreach i = 0...65535 in def int_zz_a#i : Intrinsic<[]>;
  def int_zz_last : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], [IntrNoMem]>;
}
def LAST : Unary<Words>;
def : Pat<(int_zz_last i32:$a), (LAST $a)>;

// EXPECTED
// err: fail_intrinsic_number.td:10:1: error: the intrinsic's number of 'anonymous_14459' is 81660, but LLVM's match table holds only 0 to 65535 [rule-too-large]
// err: def : Pat<(int_zz_last i32:$a), (LAST $a)>;
// err: ^

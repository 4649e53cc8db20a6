// ARGS: -gen-intrinsic-enums
include "inputs/intrinsics.td"

def int_hop : Intrinsic<[]>;
def int_jump : Intrinsic<[], [], [], "llvm.hop">;

def int_wren_stray : Intrinsic<[]>;
let TargetPrefix = "wren" in {
  def int_wren_add : Intrinsic<[llvm_anyint_ty]>;
  def int_wren_add_i32 : Intrinsic<[llvm_i32_ty]>;
  def int_wren_add_i32x : Intrinsic<[llvm_i32_ty]>;
  def int_wren_add_nxv2i8_fast : Intrinsic<[llvm_i32_ty]>;
}

// EXPECTED
// err: fail_intrinsic_clashes.td:5:5: error: 'int_jump' and 'int_hop' are both called 'llvm.hop' [repeated-intrinsic-name]
// err: def int_jump : Intrinsic<[], [], [], "llvm.hop">;
// err:     ^
// err: fail_intrinsic_clashes.td:4:5: note: the other is defined here
// err: def int_hop : Intrinsic<[]>;
// err:     ^
// err: fail_intrinsic_clashes.td:7:5: error: LLVM would look for 'llvm.wren.stray' among the intrinsics of 'wren'; set its TargetPrefix or rename it [missing-target-prefix]
// err: def int_wren_stray : Intrinsic<[]>;
// err:     ^
// err: fail_intrinsic_clashes.td:10:7: error: 'llvm.wren.add.i32' reads as the overloaded 'llvm.wren.add' for the type 'i32' [ambiguous-intrinsic-name]
// err:   def int_wren_add_i32 : Intrinsic<[llvm_i32_ty]>;
// err:       ^
// err: fail_intrinsic_clashes.td:9:7: note: 'llvm.wren.add' is defined here
// err:   def int_wren_add : Intrinsic<[llvm_anyint_ty]>;
// err:       ^
// err: fail_intrinsic_clashes.td:12:7: error: 'llvm.wren.add.nxv2i8.fast' reads as the overloaded 'llvm.wren.add' for the type 'nxv2i8' [ambiguous-intrinsic-name]
// err:   def int_wren_add_nxv2i8_fast : Intrinsic<[llvm_i32_ty]>;
// err:       ^
// err: fail_intrinsic_clashes.td:9:7: note: 'llvm.wren.add' is defined here
// err:   def int_wren_add : Intrinsic<[llvm_anyint_ty]>;
// err:       ^

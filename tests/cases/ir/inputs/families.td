include "inputs/intrinsics.td"

// Names order them, with digits as mere characters, and those of no target come first.
def int_zip9 : Intrinsic<[]>;
def int_zip10 : Intrinsic<[]>;
def int_last : Intrinsic<[], [], [], "llvm.a_first">;

// "wide" is no type, so it hides no instance. "llvm.max.i8" does, but follows straight on the
// extensions of another stem.
def int_add : Intrinsic<[llvm_anyint_ty]>;
def int_add_wide : Intrinsic<[llvm_i64_ty]>;
def int_max : Intrinsic<[llvm_anyint_ty]>;
def int_max_i8 : Intrinsic<[llvm_i8_ty]>;

let TargetPrefix = "wren" in {
  def int_wren_hop : Intrinsic<[]>;
  def int_wren_dive : Intrinsic<[], [], [], "llvm.wren.dive">;
}
let TargetPrefix = "auk" in def int_auk_swim : Intrinsic<[]>;

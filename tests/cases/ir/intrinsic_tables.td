// ARGS: -gen-intrinsic-impl
// SHOW: IIT_Table[]
// SHOW: IntrinsicsToAttributesMap[] =
// SHOW: struct ArgNoAttrIDPair
// SHOW: struct ArgAttributesInfo
include "inputs/intrinsics.td"

// The only one with no attributes as a function.
def int_bare : Intrinsic<[], [llvm_i32_ty], [Throws, NoUndef<ArgIndex<0>>]>;
// `IntrWillReturn` is a default that it does not get.
def int_halt : DefaultAttrsIntrinsic<[], [llvm_vararg_ty], [IntrNoReturn, IntrCold]>,
               ClangBuiltin<"__halt">;
def int_copy : DefaultAttrsIntrinsic<[llvm_ptr_ty], [llvm_ptr_ty, llvm_anyptr_ty, llvm_i1_ty],
    [IntrArgMemOnly, ImmArg<ArgIndex<2>>, ReadOnly<ArgIndex<1>>, NoCapture<ArgIndex<1>>,
     WriteOnly<ArgIndex<0>>, Returned<ArgIndex<0>>, NoAlias<ArgIndex<0>>, NonNull<RetIndex>,
     Align<RetIndex, 16>, Dereferenceable<RetIndex, 64>]>, ClangBuiltin<"__copy">;
def int_sign : PureIntrinsic<[llvm_anyint_ty], [llvm_v4f32_ty, llvm_ptr_ty, llvm_i1_ty],
    [Commutative, Range<RetIndex, -1, 2>, ReadNone<ArgIndex<1>>, ImmArg<ArgIndex<2>>,
     ArgInfo<ArgIndex<2>, [ArgName<"exact">]>]>;

// The three have the same attributes, yet the first gets a set of its own.
def int_same0 : Intrinsic<[llvm_i8_ty]>;
def int_same1 : Intrinsic<[llvm_i8_ty], [llvm_i8_ty], [IntrHasSideEffects]>;
def int_same2 : Intrinsic<[llvm_i8_ty], [llvm_i8_ty, llvm_i8_ty, llvm_i8_ty],
                          [IntrHasSideEffects, IntrNoMem]>;

let TargetPrefix = "wren" in {
  def int_wren_dive : Intrinsic<[], [llvm_i32_ty],
      [IntrRead<[TargetMem0, InaccessibleMem]>, IntrWrite<[TargetMem1]>, IntrConvergent,
       IntrNoMerge, IntrNoDuplicate,
       ArgInfo<ArgIndex<0>, [ArgName<"depth">, ImmArgPrinter<"printDepth">]>]>,
      ClangBuiltin<"__wren_dive">;
  def int_wren_hop : Intrinsic<[], [], [IntrWriteMem, IntrInaccessibleMemOrArgMemOnly]>,
                     MSBuiltin<"_hop">;
}

// EXPECTED
// out: static constexpr uint16_t IIT_Table[] = {
// out:   0x40, (1U<<15) | 0, (1U<<15) | 13, 0x2, 0x22, 0x2222, (1U<<15) | 6, 0x40,
// out:   0x0,
// out:   0
// out: };
// out: static constexpr uint8_t IntrinsicsToAttributesMap[] = {
// out:   7 << 2 | 0, 0 << 2 | 1, 1 << 2 | 2, 2 << 2 | 2, 3 << 2 | 2, 3 << 2 | 2, 4 << 2 | 3,
// out:   5 << 2 | 2, 6 << 2 | 2,
// out: };
// out: namespace { struct ArgNoAttrIDPair { uint16_t ArgNo, ArgAttrID; }; }
// out: static constexpr ArgNoAttrIDPair ArgAttrIdTable[] = {
// out:   /* 0 */ {1, 0},
// out:   /* 1 */ {0, 1}, {1, 2}, {2, 3}, {3, 4},
// out:   /* 5 */ {0, 5}, {2, 6}, {3, 4},
// out: };
// out: namespace { struct ArgAttributesInfo { uint16_t StartIndex; uint16_t NumAttrs; }; }
// out: static constexpr ArgAttributesInfo ArgAttributesInfoTable[] = {
// out:   {0, 1}, {1, 4}, {0, 0}, {5, 3},
// out: };

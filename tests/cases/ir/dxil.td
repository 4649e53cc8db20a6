// ARGS: -gen-dxil-operation
// SHOW: DXIL_OP_ATTRIBUTES(
// SHOW: DXIL_OP_INTRINSIC(
// SHOW: enum ShaderKind
// SHOW: OpCodeProps[]
include "inputs/dxil.td"

def int_abs : Intrinsic<[llvm_anyfloat_ty], [LLVMMatchType<0>]>;

def Abs : DXILOp<6, unary, [AnyTy, AnyTy]> {
  let overloads = [For<V2, [HalfTy, FloatTy]>, For<V0, []>];
  let attributes = [With<V2, [Pure, Once]>, With<V0, [Pure]>];
  let intrinsics = [From<int_abs>];
}
def LoadAbs : DXILOp<70, load, [AnyTy, Int32Ty]> {
  let overloads = [For<V0, [ResRetInt32Ty]>];
  let intrinsics = [From<int_abs, [Pass<1>, Pass<0>]>];
}
def Fence : DXILOp<0, barrier> {
  let stages = [In<V2, [removed]>, In<V0, [pixel, compute]>];
}

// EXPECTED
// out: DXIL_OP_ATTRIBUTES(dxil::OpCode::Abs, 1, 0, false, true)
// out: DXIL_OP_ATTRIBUTES(dxil::OpCode::Abs, 1, 2, true, true)
// out: DXIL_OP_INTRINSIC(dxil::OpCode::Abs, Intrinsic::abs, )
// out: DXIL_OP_INTRINSIC(dxil::OpCode::LoadAbs, Intrinsic::abs, (IntrinArgSelect{IntrinArgSelect::Type::Index, 1}), (IntrinArgSelect{IntrinArgSelect::Type::Index, 0}), )
// out: enum ShaderKind : uint8_t {
// out:   all_stages = 0xF,
// out:   compute = 1 << 1,
// out:   pixel = 1 << 2,
// out:   removed = 0,
// out: };
// out:   static const OpCodeProperty OpCodeProps[] = {
// out:     {dxil::OpCode::Fence, 0, OpCodeClass::barrier, 5,
// out:      {{{1, 0}, OverloadKind::UNDEFINED}},
// out:      {{{1, 0}, ShaderKind::pixel | ShaderKind::compute}, {{1, 2}, ShaderKind::removed}}, -1},
// out:     {dxil::OpCode::Abs, 10, OpCodeClass::unary, 13,
// out:      {{{1, 0}, OverloadKind::UNDEFINED}, {{1, 2}, OverloadKind::HALF | OverloadKind::FLOAT}},
// out:      {{{1, 0}, ShaderKind::all_stages}}, 1},
// out:     {dxil::OpCode::LoadAbs, 6, OpCodeClass::load, 0,
// out:      {{{1, 0}, OverloadKind::I32}},
// out:      {{{1, 0}, ShaderKind::all_stages}}, 0}
// out:   };
// out:   return llvm::partition_point(
// out:       OpCodeProps, [Op](const OpCodeProperty &Row) { return Row.OpCode < Op; });
// out: }

// ARGS: -gen-dxil-operation
include "inputs/dxil.td"

def OtherTy : DXILOpParamType<1>;

def A : DXILOp<1, UnknownOpClass>;
let stages = []<In> in def B : DXILOp<2, unary>;
def C : DXILOp<3, unary, [AnyTy, OtherTy]>;
def D : DXILOp<-1, unary>;
def E : DXILOp<5, unary>;
def F : DXILOp<5, unary>;

// EXPECTED
// err: fail_dxil.td:6:5: error: 'A' needs a class other than UnknownOpClass [bad-dxil-operation]
// err: def A : DXILOp<1, UnknownOpClass>;
// err:     ^
// err: fail_dxil.td:7:28: error: 'B' needs Stages, and a shader stage in each of them [bad-dxil-operation]
// err: let stages = []<In> in def B : DXILOp<2, unary>;
// err:                            ^
// err: fail_dxil.td:8:5: error: 'C' can have one overloaded type, but has 'AnyTy' and 'OtherTy' [bad-dxil-operation]
// err: def C : DXILOp<3, unary, [AnyTy, OtherTy]>;
// err:     ^
// err: fail_dxil.td:9:5: error: 'D' needs an opcode of at most 31 bits [bad-dxil-operation]
// err: def D : DXILOp<-1, unary>;
// err:     ^
// err: fail_dxil.td:11:5: error: 'F' and 'E' both have the opcode 5 [repeated-dxil-opcode]
// err: def F : DXILOp<5, unary>;
// err:     ^
// err: fail_dxil.td:10:5: note: the other is defined here
// err: def E : DXILOp<5, unary>;
// err:     ^

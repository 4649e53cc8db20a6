// ARGS: -gen-intrinsic-impl
include "inputs/intrinsics.td"

def Fast : IntrinsicProperty;
def Attic : IntrinsicMemoryLocation;
def Loud : ArgProperty;

def int_a : Intrinsic<[], [], [IntrWriteMem, IntrReadMem]>;
def int_b : Intrinsic<[], [], [Fast]>;
def int_c : Intrinsic<[], [], [IntrRead<[Attic]>]>;
def int_d : Intrinsic<[], [], [ImmArg<ArgIndex<-2>>]>;
def int_e : Intrinsic<[], [], [ArgInfo<ArgIndex<0>, [Loud]>]>;
def int_f : Intrinsic<[], [], [ArgInfo<ArgIndex<0>, []>, ArgInfo<ArgIndex<0>, []>]>;
def int_g : Intrinsic<!listsplat(llvm_i8_ty, 258)>;
let TypeInfo = TypeInfoGen<[], []> in def int_h : Intrinsic<[llvm_i8_ty]>;

// EXPECTED
// err: fail_intrinsic_properties.td:8:5: error: 'IntrReadMem' of 'int_a' allows an access that an earlier property forbids [contradictory-intrinsic]
// err: def int_a : Intrinsic<[], [], [IntrWriteMem, IntrReadMem]>;
// err:     ^
// err: fail_intrinsic_properties.td:9:5: error: 'int_b' has the property 'Fast', which means nothing to LLVM [unknown-intrinsic-property]
// err: def int_b : Intrinsic<[], [], [Fast]>;
// err:     ^
// err: fail_intrinsic_properties.td:4:5: note: it is defined here
// err: def Fast : IntrinsicProperty;
// err:     ^
// err: fail_intrinsic_properties.td:5:5: error: 'Attic' is no place in memory; those are 'ArgMem', 'InaccessibleMem', 'TargetMem0' and 'TargetMem1' [unknown-memory-place]
// err: def Attic : IntrinsicMemoryLocation;
// err:     ^
// err: fail_intrinsic_properties.td:11:32: error: the ArgNo of a property of 'int_d' must be from 0 to 65535, but is -1 [bad-argument-index]
// err: def int_d : Intrinsic<[], [], [ImmArg<ArgIndex<-2>>]>;
// err:                                ^
// err: fail_intrinsic_properties.td:11:5: note: position 0 is its result, and 1 its first parameter
// err: def int_d : Intrinsic<[], [], [ImmArg<ArgIndex<-2>>]>;
// err:     ^
// err: fail_intrinsic_properties.td:6:5: error: 'Loud' is in an ArgInfo, but is neither an ArgName nor an ImmArgPrinter [unknown-argument-property]
// err: def Loud : ArgProperty;
// err:     ^
// err: fail_intrinsic_properties.td:13:5: error: 'int_f' has two ArgInfos for parameter 0 [repeated-argument-info]
// err: def int_f : Intrinsic<[], [], [ArgInfo<ArgIndex<0>, []>, ArgInfo<ArgIndex<0>, []>]>;
// err:     ^
// err: fail_intrinsic_properties.td:14:5: error: the number of results of 'int_g' is 258, but LLVM's signature table holds only 0 to 257 [too-many-results]
// err: def int_g : Intrinsic<!listsplat(llvm_i8_ty, 258)>;
// err:     ^
// err: fail_intrinsic_properties.td:15:43: error: the TypeInfo of 'int_h' must be a TypeInfoGen of its results and parameters [bad-intrinsic-types]
// err: let TypeInfo = TypeInfoGen<[], []> in def int_h : Intrinsic<[llvm_i8_ty]>;
// err:                                           ^

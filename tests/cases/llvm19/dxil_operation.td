// ARGS: -gen-dxil-operation
// EXPECT: reference
include "inputs/dxil.td"

def Reverse : DXILOpMapping<3, unary, int_pure, [Whole, Same<>]>;
def IsHuge : DXILOpMapping<9, test, int_reading, [Flag, Real, Word]>;
def Lane : DXILOpMapping<5, index, int_any, [Word]>;

// EXPECTED

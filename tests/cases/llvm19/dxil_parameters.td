// DIFFERS: the reference gives each operation the parameters of the first in its class.
// ARGS: -gen-dxil-operation
// SHOW: OpCodeProps[]
// SHOW: DXILOpParameterKindTable[]
include "inputs/dxil.td"

def OfWord : DXILOpMapping<1, test, int_pure, [Flag, Word]>;
def OfFlag : DXILOpMapping<2, test, int_pure, [Flag, Flag]>;

// EXPECTED
// out:   static const OpCodeProperty OpCodeProps[] = {
// out:     {dxil::OpCode::OfWord, 0, OpCodeClass::test, 0,
// out:      OverloadKind::I32, Attribute::ReadNone, -1, 1, 2},
// out:     {dxil::OpCode::OfFlag, 7, OpCodeClass::test, 0,
// out:      OverloadKind::I1, Attribute::ReadNone, -1, 1, 0},
// out:   };
// out:   return llvm::partition_point(
// out:       OpCodeProps, [Op](const OpCodeProperty &Row) { return Row.OpCode < Op; });
// out: }
// out:   static const ParameterKind DXILOpParameterKindTable[] = {
// out:     /* 0 */ ParameterKind::I1, ParameterKind::Invalid,
// out:     /* 2 */ ParameterKind::I32, ParameterKind::Invalid,
// out:   };

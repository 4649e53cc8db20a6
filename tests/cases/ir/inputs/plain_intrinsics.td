// A few intrinsics, with just enough classes for every release and none of LLVM's includes.
class ValueType<int width> {
  int Size = width;
  bit isInteger = !gt(width, 0);
}
def i8 : ValueType<8>;
def iAny : ValueType<0>;

class IIT_Base<int code_> { int Number = code_; }
def IIT_Done : IIT_Base<0>;
defvar IIT_RetNumbers = [[0], []<int>];

class LLVMType<ValueType type, list<int> codes> {
  ValueType VT = type;
  list<int> Sig = codes;
}
class LLVMAnyType : LLVMType<iAny, [15, 0, 1]>;
class LLVMDependentType<int index> : LLVMType<i8, [20, index]> { int OverloadIndex = index; }
def Byte : LLVMType<i8, [2]>;
def Whole : LLVMAnyType;

class TypeInfoGen<list<LLVMType> all, bit returns> {
  list<LLVMType> AllTypes = all;
  list<LLVMType> OverloadTypes = !filter(it, all, !isa<LLVMAnyType>(it));
#ifndef DEVELOPMENT_TREE
  list<LLVMType> Types = all;
#endif
  bit isOverloaded = !not(!empty(OverloadTypes));
  list<int> TypeSig = !foldl(IIT_RetNumbers[!cast<int>(returns)], all, sum, it, sum # it.Sig);
}

class IntrinsicProperty { bit IsDefault = false; }
foreach name = ["Throws", "IntrNoMem", "IntrReadMem", "IntrArgMemOnly", "IntrHasSideEffects",
                "IntrTriviallyScalarizable"] in
  def name : IntrinsicProperty;
class DefaultValue<int value> { int Value = value; }
def NoDefault : DefaultValue<?>;
class NoCapture<int position> : IntrinsicProperty { int ArgNo = position; }
class ImmArg<int position, DefaultValue fallback = NoDefault> : IntrinsicProperty {
  int ArgNo = position;
  DefaultValue Default = fallback;
}

class SDNodeProperty;
class Intrinsic<list<LLVMType> results, list<LLVMType> parameters,
                list<IntrinsicProperty> properties, string builtin = ""> {
  string LLVMName = "";
  string TargetPrefix = "";
  string TargetFeatures = "";
  string ClangBuiltinName = builtin;
  string MSBuiltinName = builtin;
  list<LLVMType> RetTypes = results;
  list<LLVMType> ParamTypes = parameters;
  list<IntrinsicProperty> IntrProperties = properties;
  list<SDNodeProperty> Properties = [];
  bit DisableDefaultAttributes = true;
  TypeInfoGen TypeInfo = TypeInfoGen<results # parameters, !not(!empty(results))>;
}

def int_load : Intrinsic<[Whole], [Byte], [IntrReadMem, IntrArgMemOnly, NoCapture<1>], "__load">;
def int_raise : Intrinsic<[], [], [Throws], "__alarm">;
def int_raise_with : Intrinsic<[], [Byte], [Throws, NoCapture<1>]>;
let TargetPrefix = "wren", TargetFeatures = "legs|wings" in
def int_wren_hop : Intrinsic<[], [Byte, Byte, Byte],
    [IntrNoMem, IntrHasSideEffects, ImmArg<3, DefaultValue<255>>, ImmArg<2, DefaultValue<7>>],
    "__hop">;

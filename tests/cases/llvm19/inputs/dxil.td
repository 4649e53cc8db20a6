// The classes of DXIL's operations, and a few types and intrinsics.
include "llvm/CodeGen/ValueTypes.td"

class LLVMType<ValueType type, int varies = 0> {
  ValueType VT = type;
  int isAny = varies;
  int Number = ?;
  int isHalfOrFloat = varies;
}
class Same : LLVMType<OtherVT> { let Number = 0; }
def Word : LLVMType<i32>;
def Flag : LLVMType<i1>;
def Real : LLVMType<OtherVT, 1>;
def Whole : LLVMType<iAny, 1>;

class Property;
def IntrNoMem : Property;
def IntrReadMem : Property;
class Intrinsic<list<Property> properties> {
  string LLVMName = "";
  string TargetPrefix = "";
  list<Property> IntrProperties = properties;
}
def int_pure : Intrinsic<[IntrNoMem]>;
def int_reading : Intrinsic<[IntrReadMem]>;
def int_any : Intrinsic<[]>;

class Kind;
foreach name = ["unary", "test", "index"] in def name : Kind;
class DXILOpMapping<int number, Kind kind, Intrinsic source, list<LLVMType> types> {
  int OpCode = number;
  Kind OpClass = kind;
  Intrinsic LLVMIntrinsic = source;
  string Doc = "";
  list<LLVMType> OpTypes = types;
}

include "inputs/intrinsics.td"

class Version<int minor> {
  int Major = 1;
  int Minor = minor;
}
def V0 : Version<0>;
def V2 : Version<2>;

class DXILOpParamType<int varies = 0> { int isOverload = varies; }
def AnyTy : DXILOpParamType<1>;
foreach name = ["Void", "Half", "Float", "Int32", "ResRetInt32"] in def name#Ty : DXILOpParamType;

class DXILOpClass;
foreach name = ["unary", "load", "barrier", "UnknownOpClass"] in def name : DXILOpClass;
class DXILShaderStage;
foreach name = ["pixel", "compute", "removed", "all_stages"] in def name : DXILShaderStage;
class DXILAttribute;
def Pure : DXILAttribute;
def Once : DXILAttribute;

class Since<Version first> { Version dxil_version = first; }
class For<Version first, list<DXILOpParamType> all> : Since<first> {
  list<DXILOpParamType> overload_types = all;
}
class In<Version first, list<DXILShaderStage> all> : Since<first> {
  list<DXILShaderStage> shader_stages = all;
}
class With<Version first, list<DXILAttribute> all> : Since<first> {
  list<DXILAttribute> fn_attrs = all;
}

class IntrinArgSelectType;
def IntrinArgSelect_Index : IntrinArgSelectType;
class Pass<int index> {
  IntrinArgSelectType type = IntrinArgSelect_Index;
  int value = index;
}
class From<Intrinsic source, list<Pass> passed = []> {
  Intrinsic intrinsic = source;
  list<Pass> arg_selects = passed;
}

class DXILOp<int number, DXILOpClass kind, list<DXILOpParamType> types = [VoidTy]> {
  string Doc = "";
  int OpCode = number;
  DXILOpClass OpClass = kind;
  DXILOpParamType result = !head(types);
  list<DXILOpParamType> arguments = !tail(types);
  list<For> overloads = [];
  list<In> stages = [In<V0, [all_stages]>];
  list<With> attributes = [];
  list<From> intrinsics = [];
}

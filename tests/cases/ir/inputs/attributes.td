class Property;
def OnCall : Property;
def IntersectAnd : Property;
def IntersectMin : Property;

class Spelled<string keyword, list<Property> properties> {
  string AttrString = keyword;
  list<Property> Properties = properties;
}
class EnumAttr<string keyword, list<Property> properties = []> : Spelled<keyword, properties>;
class IntAttr<string keyword, list<Property> properties = []> : Spelled<keyword, properties>;
class TypeAttr;
class ConstantRangeAttr;
class ConstantRangeListAttr;
class StrBoolAttr<string keyword> : Spelled<keyword, []>;
class ComplexStrAttr<string keyword> : Spelled<keyword, []>;
class CompatRule<string test, string keyword = ""> {
  string CompatFunc = test;
  string AttrName = keyword;
}
class MergeRule<string function> { string MergeFunc = function; }

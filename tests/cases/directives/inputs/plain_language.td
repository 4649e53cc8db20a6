// A language with just enough classes for LLVM 21 and later, and none of LLVM's includes.
class Named<string text> { string name = text; }
class Association<string text> : Named<text>;
class Category<string text> : Named<text>;
class SourceLanguage<string text> : Named<text>;
def AS_None : Association<"None">;
class Spelling<string text> {
  string spelling = text;
  int minVersion = 0;
  int maxVersion = 0x7FFFFFFF;
}
class Spelled<string text> {
  list<Spelling> spellings = [Spelling<text>];
  bit isDefault = true;
}
class LoopModifier<string text> : Spelled<text>;
class Clause<string text> : Spelled<text> {
  bit isImplicit = false;
  bit isValueOptional = false;
  bit isValueList = false;
  bit isPrefixOptional = false;
  bit skipFlangUnparser = false;
  string enumClauseValue = "";
  string clangClass = "";
  string flangClass = "";
  string defaultValue = "";
  string prefix = "";
  list<Named> allowedClauseValues = [];
}
class Directive<string text, list<LoopModifier> modifiers> : Spelled<text> {
  Association association = AS_None;
  Category category = Category<"Executable">;
  list<SourceLanguage> languages = [SourceLanguage<"C">];
  list<Named> allowedClauses = [];
  list<Named> allowedOnceClauses = [];
  list<Named> allowedExclusiveClauses = [];
  list<Named> requiredClauses = [];
  list<Named> leafConstructs = [];
  list<LoopModifier> allowedLoopModifiers = modifiers;
}
class DirectiveLanguage;
def Loops : DirectiveLanguage, Named<"Loops"> {
  string cppNamespace = "loops";
  string directivePrefix = "D_";
  string clausePrefix = "C_";
  string loopModifierPrefix = "M_";
  string clauseEnumSetClass = "Set";
  string flangClauseBaseClass = "Node";
  bit makeEnumAvailableInNamespace = true;
  bit enableBitmaskEnumInNamespace = false;
}

def Wait : Clause<"wait">;
def Grid : LoopModifier<"grid">;
def Inner : LoopModifier<"inner">;
def Run : Directive<"run", []>;
def Tile : Directive<"tile", [Inner]>;

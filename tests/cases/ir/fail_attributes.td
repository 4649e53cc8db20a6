// ARGS: -gen-attrs
// DIFFERS: the reference's error has no place.
include "inputs/attributes.td"

def Cold : EnumAttr<"cold", [IntersectMin]>;
def Budget : IntAttr<"budget", [IntersectAnd]>;
def Pair : StrBoolAttr<"a,b">;
def Remark : ComplexStrAttr<"a//b">;

// EXPECTED
// err: fail_attributes.td:5:5: error: 'Cold' is of class EnumAttr, but 'IntersectMin' is only for IntAttr [bad-attribute-property]
// err: def Cold : EnumAttr<"cold", [IntersectMin]>;
// err:     ^
// err: fail_attributes.td:6:5: error: 'Budget' is of class IntAttr, but 'IntersectAnd' is only for EnumAttr [bad-attribute-property]
// err: def Budget : IntAttr<"budget", [IntersectAnd]>;
// err:     ^
// err: fail_attributes.td:7:5: error: the keyword of 'Pair' is passed to a macro, so it can have no comma, parenthesis, quote, backslash, comment or line break [bad-attribute-keyword]
// err: def Pair : StrBoolAttr<"a,b">;
// err:     ^
// err: fail_attributes.td:8:5: error: the keyword of 'Remark' is passed to a macro, so it can have no comma, parenthesis, quote, backslash, comment or line break [bad-attribute-keyword]
// err: def Remark : ComplexStrAttr<"a//b">;
// err:     ^

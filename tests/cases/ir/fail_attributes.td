// ARGS: -gen-attrs
// DIFFERS: the reference's error has no place.
include "inputs/attributes.td"

def Cold : EnumAttr<"cold", [IntersectMin]>;
def Budget : IntAttr<"budget", [IntersectAnd]>;

// EXPECTED
// err: fail_attributes.td:5:5: error: 'Cold' is of class EnumAttr, but 'IntersectMin' is only for IntAttr [bad-attribute-property]
// err: def Cold : EnumAttr<"cold", [IntersectMin]>;
// err:     ^
// err: fail_attributes.td:6:5: error: 'Budget' is of class IntAttr, but 'IntersectAnd' is only for EnumAttr [bad-attribute-property]
// err: def Budget : IntAttr<"budget", [IntersectAnd]>;
// err:     ^

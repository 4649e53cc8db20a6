// ARGS: -gen-instr-info
// EXPECT: reference
include "../instr_info/inputs/releases.td"

def second_pointer : PointerLikeRegClass<1>;
def Load : Op<(outs Words:$rd), (ins second_pointer:$from)>;

// EXPECTED

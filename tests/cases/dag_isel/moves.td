// Which moves are left out, and the forms for the ninth child and slot and beyond.
// ARGS: -gen-dag-isel -omit-comments
// SHOW: MatcherTable[]
include "inputs/machine.td"

def wide : Node<"WIDE", 1, 11, [], [SDTCisVT<0, i32>]>;
def four : Node<"FOUR", 1, 4, [], [SDTCisVT<0, i32>]>;
def ANY : Op<(outs Word:$d), (ins variable_ops)>;

def : Pat<(wide i32:$a, i32:$b, i32:$c, i32:$d, i32:$a, (i32 5), i32:$e, i32:$f, i32:$g, i32:$h,
                (i32 imm:$i)),
          (ANY $a, $b, $c, $d, $e, $f, $g, $h, imm:$i)>;
// After a child that must be visited, its siblings are looked at from the parent if they can be.
def : Pat<(four (abs i32:$a), f32:$b, (abs i32:$c), (i32 7)), (ANY $a, $b, $c)>;
def : Pat<(four (bswap i32:$a), i32:$a, (abs i32:$c), (i32 imm:$i)), (ANY $a, $c, imm:$i)>;
def : Pat<(four (i32 undef), (abs i32:$a), SETEQ, (i32 srcvalue)), (ANY $a)>;

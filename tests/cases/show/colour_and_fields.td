// COMMAND: show $FILE NOP --color=always
// COMMAND: show $FILE NOP --color --no-color
// COMMAND: show $FILE NOP --fields --color=auto
// SHOW: NOP
// SHOW: HasPositionOrder
include "../inputs/tiny.td"

def NOP : Op<(outs), (ins)> { bits<8> Inst = 0x90; }

// EXPECTED
// out: $ show $FILE NOP --color=always
// out: instruction [1mNOP[0m  [2mcolour_and_fields.td:8[0m
// out: $ show $FILE NOP --color --no-color
// out: instruction NOP  colour_and_fields.td:8
// out: $ show $FILE NOP --fields --color=auto
// out: record NOP  colour_and_fields.td:8
// out:   HasPositionOrder             bit                   0
// out:   Inst                         bits<8>               { 1, 0, 0, 1, 0, 0, 0, 0 }

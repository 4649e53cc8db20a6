// Every way of writing the same bytes, and the most specific match first.
// COMMAND: decode $FILE 01 00 --endian little
// COMMAND: decode $FILE 0x01,0x32 --endian little
// COMMAND: decode $FILE [0x1,0x32] --endian little
// COMMAND: decode $FILE 3201
// COMMAND: decode $FILE 32 01 --endian big
// COMMAND: decode $FILE 01 37 --endian little --format json
include "../inputs/odd_words.td"

// EXPECTED
// out: $ decode $FILE 01 00 --endian little
// out: Nop
// out:   word 0x0001, bytes [0x01,0x00]
// out:
// out: Move move "$rd", $rs
// out:   word 0x0001, bytes [0x01,0x00]
// out:   text move "r0", r8
// out:     rd=0  r0
// out:     rs=0  r8
// out: $ decode $FILE 0x01,0x32 --endian little
// out: Move move "$rd", $rs
// out:   word 0x3201, bytes [0x01,0x32]
// out:   text move "r3", r10
// out:     rd=3  r3
// out:     rs=2  r10
// out: $ decode $FILE [0x1,0x32] --endian little
// out: Move move "$rd", $rs
// out:   word 0x3201, bytes [0x01,0x32]
// out:   text move "r3", r10
// out:     rd=3  r3
// out:     rs=2  r10
// out: $ decode $FILE 3201
// out: Move move "$rd", $rs
// out:   word 0x3201
// out:   text move "r3", r10
// out:     rd=3  r3
// out:     rs=2  r10
// out: $ decode $FILE 32 01 --endian big
// out: Move move "$rd", $rs
// out:   word 0x3201, bytes [0x32,0x01]
// out:   text move "r3", r10
// out:     rd=3  r3
// out:     rs=2  r10
// out: $ decode $FILE 01 37 --endian little --format json
// out: {"version":1,"size":2,"matches":[
// out: {"name":"Move","assembly":"move\t\"$rd\", $rs","text":"move \"r3\", raw(0x7)","valid":true,"word":"0x3701","bytes":[1,55],"mode":null,"namespace":null,"needs":null,"soft_failed":null,"post_encoder":null,"before_post_encoder":false,"fields":[{"name":"rd","width":4,"value":"0x3","register_class":"Every","register":"R3","encoder":null,"shown":[]},{"name":"rs","width":3,"value":"0x7","register_class":"High","register":null,"encoder":null,"shown":[]}]}],"following":[]}

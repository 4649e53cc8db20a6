// Registers by each of their names, and numbers in each form.
// COMMAND: encode $FILE Move rd=R3 rs=alt10 --endian big
// COMMAND: encode $FILE Move rs=r10 rd=0b11 --endian little --format json
// COMMAND: encode $FILE Jump to=-512 --endian little
// COMMAND: encode $FILE Cramped r=r3 pair=r2 m=r1 --mode Wide --endian little
// COMMAND: encode $FILE Huge imm=-0x2 --endian little
// COMMAND: encode $FILE Huge imm=4722366482869645213695 --endian little
// COMMAND: encode $FILE Modal imm=7 --mode Wide --endian little
// COMMAND: encode $FILE Long rd=r5 imm=0x12345 --endian little
include "../inputs/odd_words.td"

// EXPECTED
// out: $ encode $FILE Move rd=R3 rs=alt10 --endian big
// out: Move move "$rd", $rs
// out:   word 0x3201, bytes [0x32,0x01]
// out:   text move "r3", r10
// out:     rd=3  r3
// out:     rs=2  r10
// out: $ encode $FILE Move rs=r10 rd=0b11 --endian little --format json
// out: {"version":1,"instruction":{"name":"Move","assembly":"move\t\"$rd\", $rs","text":"move \"r3\", r10","valid":true,"word":"0x3201","bytes":[1,50],"mode":null,"namespace":null,"needs":null,"soft_failed":null,"post_encoder":null,"before_post_encoder":false,"fields":[{"name":"rd","width":4,"value":"0x3","register_class":"Every","register":"R3","encoder":null,"shown":[]},{"name":"rs","width":3,"value":"0x2","register_class":"High","register":"R10","encoder":null,"shown":[]}]}}
// out: $ encode $FILE Jump to=-512 --endian little
// out: Jump
// out:   word 0x8004, bytes [0x04,0x80]
// out:     to=512  0x200, -512 if signed, raw, since encodeScaled has no known meaning
// out:   raw: this is the word before fixJump rewrites it
// out: $ encode $FILE Cramped r=r3 pair=r2 m=r1 --mode Wide --endian little
// out: Cramped
// out:   word 0x1b05, bytes [0x05,0x1b]
// out:     r=3     r3
// out:     pair=2  r2
// out:     m=1     r1
// out: $ encode $FILE Huge imm=-0x2 --endian little
// out: Huge
// out:   word 0xfffffffffffffffffe07, bytes [0x07,0xfe,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff]
// out:     imm=0xfffffffffffffffffe  raw
// out: $ encode $FILE Huge imm=4722366482869645213695 --endian little
// out: Huge
// out:   word 0xffffffffffffffffff07, bytes [0x07,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff,0xff]
// out:     imm=0xffffffffffffffffff  raw
// out: $ encode $FILE Modal imm=7 --mode Wide --endian little
// out: Modal
// out:   word 0x0709, bytes [0x09,0x07]
// out:   mode Wide
// out:     imm=7  raw, since printOperand has no known meaning
// out: $ encode $FILE Long rd=r5 imm=0x12345 --endian little
// out: Long
// out:   word 0x4551230a, bytes [0x0a,0x23,0x51,0x45]
// out:     rd=5       r5
// out:     imm=74565  0x12345, raw, since printOperand has no known meaning

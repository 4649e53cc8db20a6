// Instructions, fields and modes that are wrong.
// COMMAND: encode $FILE Mvoe
// COMMAND: encode $FILE Fake
// COMMAND: encode $FILE Move
// COMMAND: encode $FILE Move rd=1 rd=2 rs
// COMMAND: encode $FILE Huge im=1
// COMMAND: encode $FILE Nop r=1
// COMMAND: encode $FILE Modal imm=1
// COMMAND: encode $FILE Stub
include "../inputs/odd_words.td"

def Stub : Half<(ins)> { let Inst = 1; let Size = 4; }

// EXPECTED
// out: $ encode $FILE Mvoe
// out: $ encode $FILE Fake
// out: $ encode $FILE Move
// out: $ encode $FILE Move rd=1 rd=2 rs
// out: $ encode $FILE Huge im=1
// out: $ encode $FILE Nop r=1
// out: $ encode $FILE Modal imm=1
// out: $ encode $FILE Stub
// err: tablewright: error: 'Mvoe' is not an instruction; did you mean 'Move'? [unknown-instruction]
// err: Included from fail_encode_names.td:10:
// err: ../inputs/odd_words.td:61:5: error: 'Fake' is a pseudo-instruction, so it has no encoding [no-encoding]
// err: def Fake : Pseudo<(ins), (Nop)>;
// err:     ^
// err: tablewright: error: 'Move' needs a value for rd, rs [missing-field]
// err: tablewright: error: 'rd' is given twice [repeated-field]
// err: tablewright: error: 'rs' must read field=value [usage]
// err: tablewright: error: 'Huge' has no field 'im'; did you mean 'imm'? [unknown-field]
// err: tablewright: error: 'Nop' has no field 'r'; it has none [unknown-field]
// err: Included from fail_encode_names.td:10:
// err: ../inputs/odd_words.td:55:5: error: 'Modal' has no encoding in the default mode; give --mode with one of Narrow, Wide [no-encoding-in-mode]
// err: def Modal : Op<(outs), (ins i32imm:$imm)> {
// err:     ^
// err: fail_encode_names.td:12:5: error: 'Stub' cannot be encoded from its description: its 'Size' is more bytes than its 'Inst' has [partial-encoding]
// err: def Stub : Half<(ins)> { let Inst = 1; let Size = 4; }
// err:     ^

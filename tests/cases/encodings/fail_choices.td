// COMMAND: encodings $FILE
// COMMAND: encodings $FILE Ad Copy Z* Reg
// COMMAND: encodings $FILE --class Bite --class Pseudo
// COMMAND: encodings $FILE --where isBrunch --where isBranch
// COMMAND: encodings $FILE --list absent.txt
// COMMAND: encodings $FILE --group Add --group G=
// COMMAND: encodings $FILE --group G=Add,Far
// COMMAND: encodings $FILE --group G=Add --group G=Add
// COMMAND: encodings $FILE Add --format go
// COMMAND: encodings $FILE Add --endian middle
// COMMAND: encodings $FILE Broken
include "../inputs/tiny.td"

def Add : Byte<(outs), (ins)>;
def Far : Op<(outs), (ins)> { bits<16> Inst = 1; }
def Copy : Byte<(outs), (ins)> { let isPseudo = true; }
def Broken : Byte<(outs), (ins Reg)>;

// EXPECTED
// out: $ encodings $FILE
// out: $ encodings $FILE Ad Copy Z* Reg
// out: $ encodings $FILE --class Bite --class Pseudo
// out: $ encodings $FILE --where isBrunch --where isBranch
// out: $ encodings $FILE --list absent.txt
// out: $ encodings $FILE --group Add --group G=
// out: $ encodings $FILE --group G=Add,Far
// out: $ encodings $FILE --group G=Add --group G=Add
// out: $ encodings $FILE Add --format go
// out: $ encodings $FILE Add --endian middle
// out: $ encodings $FILE Broken
// err: tablewright: error: no instruction is chosen; give names or globs ('*' is all), --class, --where, --list, --group, --mattr or --cpu [nothing-chosen]
// err: tablewright: error: there is no instruction 'Ad'; did you mean 'Add'? [unknown-instruction]
// err: fail_choices.td:16:5: error: 'Copy' has no encoding: it is a pseudo instruction [no-encoding]
// err: def Copy : Byte<(outs), (ins)> { let isPseudo = true; }
// err:     ^
// err: tablewright: error: no instruction with an encoding matches 'Z*' [nothing-chosen]
// err: tablewright: error: there is no instruction 'Reg' [unknown-instruction]
// err: tablewright: error: there is no class 'Bite'; did you mean 'Byte'? [unknown-class]
// err: tablewright: error: no instruction with an encoding is of class 'Pseudo' [nothing-chosen]
// err: tablewright: error: no instruction with an encoding has a field 'isBrunch'; did you mean 'isBranch'? [unknown-field]
// err: tablewright: error: no instruction with an encoding has 'isBranch' [nothing-chosen]
// err: tablewright: error: cannot read 'absent.txt': No such file or directory [unreadable-file]
// err: tablewright: error: --group takes NAME=MEMBER,MEMBER..., not 'Add' [bad-option-value]
// err: tablewright: error: --group takes NAME=MEMBER,MEMBER..., not 'G=' [bad-option-value]
// err: tablewright: error: no one mask can match group 'G': 'Add' is a word of 8 bits, but 'Far' is a word of 16 bits [bad-group]
// err: tablewright: error: there are two groups named 'G' [bad-group]
// err: tablewright: error: --format must be one of cpp, c, rust, json, not 'go' [usage]
// err: tablewright: error: --endian must be one of little, big, not 'middle' [usage]
// err: fail_choices.td:17:5: error: operand 0 of 'Broken' needs a name, as in 'Reg:$name' [unnamed-operand]
// err: def Broken : Byte<(outs), (ins Reg)>;
// err:     ^
// err: fail_choices.td:17:14: note: 'InOperandList' was set here
// err: def Broken : Byte<(outs), (ins Reg)>;
// err:              ^

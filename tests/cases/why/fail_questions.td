// COMMAND: why $FILE Move
// COMMAND: why $FILE Mvoe.Size
// COMMAND: why $FILE Mo.Size
// COMMAND: why $FILE Move.size
// COMMAND: why $FILE Move.Inst{4}
// COMMAND: why $FILE Move.Size{0}
// COMMAND: why $FILE Move.Inst{1-0}
// COMMAND: why $FILE
// COMMAND: wyh $FILE Move.Size
def Move { int Size = 1; bits<4> Inst = 3; }

// EXPECTED
// out: $ why $FILE Move
// out: $ why $FILE Mvoe.Size
// out: $ why $FILE Mo.Size
// out: $ why $FILE Move.size
// out: $ why $FILE Move.Inst{4}
// out: $ why $FILE Move.Size{0}
// out: $ why $FILE Move.Inst{1-0}
// out: $ why $FILE
// out: $ wyh $FILE Move.Size
// err: tablewright: error: 'Move' must have the form RECORD.FIELD [usage]
// err: tablewright: error: there is no record or class 'Mvoe'; did you mean 'Move'? [unknown-record]
// err: tablewright: error: there is no record or class 'Mo'; did you mean 'Move'? [unknown-record]
// err: fail_questions.td:10:5: error: 'Move' has no field 'size'; did you mean 'Size'? [unknown-field]
// err: def Move { int Size = 1; bits<4> Inst = 3; }
// err:     ^
// err: fail_questions.td:10:5: error: 'Inst' has type 'bits<4>', and so no bit 4 [bit-out-of-range]
// err: def Move { int Size = 1; bits<4> Inst = 3; }
// err:     ^
// err: fail_questions.td:10:5: error: 'Size' has type 'int', and so no bit 0 [bit-out-of-range]
// err: def Move { int Size = 1; bits<4> Inst = 3; }
// err:     ^
// err: tablewright: error: 'Inst{1-0}' must name one bit, as in Inst{5} [usage]
// err: tablewright: error: too few arguments; write: tablewright why FILE.td RECORD.FIELD [usage]
// err: tablewright: error: there is no command 'wyh'; did you mean 'why'? [usage]

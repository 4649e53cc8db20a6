// The reasons that need no table. forbid.td and idioms.td have three more.
// COMMAND: snippets $FILE
// COMMAND: snippets $FILE COPY
include "inputs/chain.td"

def Fake : Op<(outs Int:$d), (ins Int:$a)> { let isPseudo = true; }
def Call : Op<(outs Int:$d), (ins Int:$a)> { let isCall = true; }
def Pop : Op<(outs Int:$d), (ins)> { let mayLoad = true; }
def Nop : Op<(outs), (ins Int:$a)>;
def Constant : Op<(outs Int:$d), (ins i32imm:$n)>;
def StoreConstant : Op<(outs), (ins i32imm:$n, address:$at)> { let mayStore = true; }
def OneWay : Op<(outs Float:$d), (ins Int:$a)>;

// EXPECTED
// out: $ snippets $FILE
// out: $ snippets $FILE COPY
// err: Fake: no snippet: it is a pseudo
// err: Call: no snippet: it is a branch, a call, a return or a trap
// err: Constant: no snippet: it has no input that a chain can run through
// err: Nop: no snippet: it has no output that a chain can run through
// err: OneWay: no snippet: no partner carries a result back to an input
// err: Pop: no snippet: it touches memory, but no operand gives a base register
// err: StoreConstant: no snippet: it has no input that a chain can run through
// err: 0 snippets for 0 of 7 opcodes
// err:       1  pseudo: it is a pseudo
// err:       1  control-flow: it is a branch, a call, a return or a trap
// err:       1  unknown-address: it touches memory, but no operand gives a base register
// err:       1  no-output: it has no output that a chain can run through
// err:       2  no-input: it has no input that a chain can run through
// err:       1  no-partner: no partner carries a result back to an input
// err: COPY: no snippet: it is a pseudo
// err: 0 snippets for 0 of 1 opcode
// err:       1  pseudo: it is a pseudo

// COMMAND: snippets $FILE ToFloat Load Move Jump --format asm
// COMMAND: snippets $FILE ToFloat Load Move Jump --format yaml
// COMMAND: snippets $FILE ToFloat Load Move Jump --format json
include "inputs/chain.td"

def always : OperandWithDefaultOps<i32, (ops (i32 -2), (i32 zero_reg))> {
  let MIOperandInfo = (ops i32imm, Half);
}
def ToFloat : Op<(outs Float:$d), (ins Int:$a, always:$when), "itof $d, $a">;
def "To'Int" : Op<(outs Int:$d), (ins Float:$a), "ftoi $d, $a">;
def Load : Op<(outs Int:$d), (ins address:$at), "ld $d, $at"> { let mayLoad = true; }
def Move : Op<(outs), (ins), "mov h0, h0"> { let isMoveReg = true; let Uses = [H0]; let Defs = [H0]; }
def Jump : Op<(outs), (ins)> { let isBranch = true; }

// EXPECTED
// out: $ snippets $FILE ToFloat Load Move Jump --format asm
// out: # ToFloat: a partner carries the result back to an input ($a -> $d)
// out: 	itof f3, r0
// out: 	ftoi r0, f3
// out:
// out: # Load: the result of the load feeds its own address ($at.base -> $d)
// out: 	ld r2, [r2, 0]
// out:
// out: # Move: always serial: it reads an implicit register that it writes (H0 -> H0); a move may be eliminated
// out: 	mov h0, h0
// out: $ snippets $FILE ToFloat Load Move Jump --format yaml
// out: ---
// out: mode: latency
// out: key:
// out:   instructions:
// out:     - 'ToFloat F3 R0 i_0xfffffffffffffffe %noreg'
// out:     - 'To''Int R0 F3'
// out:   register_initial_values: []
// out: cpu_name: generic
// out: llvm_triple: unknown-unknown-unknown
// out: min_instructions: 10000
// out: measurements: []
// out: error: ''
// out: info: 'a partner carries the result back to an input ($a -> $d)'
// out: ...
// out: ---
// out: mode: latency
// out: key:
// out:   instructions:
// out:     - 'Load R2 R2 i_0x0'
// out:   register_initial_values: []
// out: cpu_name: generic
// out: llvm_triple: unknown-unknown-unknown
// out: min_instructions: 10000
// out: measurements: []
// out: error: ''
// out: info: 'the result of the load feeds its own address ($at.base -> $d)'
// out: ...
// out: ---
// out: mode: latency
// out: key:
// out:   instructions:
// out:     - 'Move'
// out:   register_initial_values: []
// out: cpu_name: generic
// out: llvm_triple: unknown-unknown-unknown
// out: min_instructions: 10000
// out: measurements: []
// out: error: ''
// out: info: 'always serial: it reads an implicit register that it writes (H0 -> H0); a move may be eliminated'
// out: ...
// out: $ snippets $FILE ToFloat Load Move Jump --format json
// out: {"version":1,"seed":0,"target":"Chain","triple":"unknown-unknown-unknown","opcodes":[
// out: {"opcode":"ToFloat","snippets":[{"strategy":"pair","description":"a partner carries the result back to an input","instructions":[{"opcode":"ToFloat","operands":["F3","R0",-2,null],"input":{"name":"$a","slot":1,"register":"R0"},"output":{"name":"$d","slot":0,"register":"F3"}},{"opcode":"To'Int","operands":["R0","F3"],"input":{"name":"$a","slot":1,"register":"F3"},"output":{"name":"$d","slot":0,"register":"R0"}}],"bases":[],"indexes":[],"may_be_eliminated":false}],"reason":null},
// out: {"opcode":"Load","snippets":[{"strategy":"load-to-address","description":"the result of the load feeds its own address","instructions":[{"opcode":"Load","operands":["R2","R2",0],"input":{"name":"$at.base","slot":1,"register":"R2"},"output":{"name":"$d","slot":0,"register":"R2"}}],"bases":["R2"],"indexes":[],"may_be_eliminated":false}],"reason":null},
// out: {"opcode":"Move","snippets":[{"strategy":"implicit","description":"always serial: it reads an implicit register that it writes","instructions":[{"opcode":"Move","operands":[],"input":{"name":"H0","slot":null,"register":"H0"},"output":{"name":"H0","slot":null,"register":"H0"}}],"bases":[],"indexes":[],"may_be_eliminated":true}],"reason":null},
// out: {"opcode":"Jump","snippets":[],"reason":"control-flow"}]}
// err: Jump: no snippet: it is a branch, a call, a return or a trap
// err: 3 snippets for 3 of 4 opcodes
// err:       1  control-flow: it is a branch, a call, a return or a trap
// err: Jump: no snippet: it is a branch, a call, a return or a trap
// err: 3 snippets for 3 of 4 opcodes
// err:       1  control-flow: it is a branch, a call, a return or a trap
// err: Jump: no snippet: it is a branch, a call, a return or a trap
// err: 3 snippets for 3 of 4 opcodes
// err:       1  control-flow: it is a branch, a call, a return or a trap

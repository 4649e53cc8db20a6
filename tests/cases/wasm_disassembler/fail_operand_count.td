// ARGS: -gen-disassembler
// DIFFERS: the reference writes a table that does not compile.
include "inputs/stack.td"

def Many : Op<0x01, "many", !dag(ins, !listsplat(local, 256), !foreach(i, !range(256), "a"#i))>;

// EXPECTED
// err: fail_operand_count.td:5:5: error: the number of operands of 'Many' is 256, but LLVM's table of WebAssembly's opcodes holds only 0 to 255 [does-not-fit]
// err: def Many : Op<0x01, "many", !dag(ins, !listsplat(local, 256), !foreach(i, !range(256), "a"#i))>;
// err:     ^

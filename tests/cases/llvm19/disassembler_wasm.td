// ARGS: -gen-disassembler -I $ROOT/tests/cases/wasm_disassembler
// EXPECT: reference
include "../wasm_disassembler/tables.td"

// EXPECTED

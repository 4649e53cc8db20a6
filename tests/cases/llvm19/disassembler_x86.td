// No context has U, and none has both REX2 and W.
// ARGS: -gen-disassembler -I $ROOT/tests/cases/x86_disassembler
// EXPECT: reference
include "../x86_disassembler/contexts.td"

// EXPECTED

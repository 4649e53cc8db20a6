// ARGS: -gen-disassembler --suppress-per-hwmode-duplicates=O3
include "inputs/modes.td"


// EXPECTED
// err: tablewright-tblgen: error: --suppress-per-hwmode-duplicates takes O0, O1 or O2, not 'O3' [bad-option-value]

// ARGS: -gen-emitter --llvm-release=20
// DIFFERS: the reference has no such flag.

// EXPECTED
// err: tablewright-tblgen: error: --llvm-release takes 19 or 22, not 20 [bad-option-value]

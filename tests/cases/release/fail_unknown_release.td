// ARGS: -gen-emitter --llvm-release=23
// DIFFERS: the reference has no such flag.

// EXPECTED
// err: tablewright-tblgen: error: --llvm-release cannot be 23; the supported releases are 19, 20, 21, 22 and 24. To try the format of the development tree, give --llvm-release=24, and check the result with 'tablewright verify' [bad-option-value]

// ARGS: -print-records --llvm-release=19
// DIFFERS: the reference has no such flag.

// EXPECTED
// err: tablewright-tblgen: error: -print-records writes only LLVM 22's output, so it cannot take --llvm-release=19; --help shows the actions that can [release-not-supported]

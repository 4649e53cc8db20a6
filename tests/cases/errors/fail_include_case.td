// A file system that ignores case would have found it.
include "Inputs/Inner.td"

// EXPECTED
// err: fail_include_case.td:2:9: error: cannot find 'Inputs/Inner.td'; 'inputs/inner.td' differs from it only in letter case [missing-include]
// err: include "Inputs/Inner.td"
// err:         ^
// err: note: looked in the working folder, tests/cases/errors, /usr/lib/llvm-22/include, $OWN

// What the file would have defined is unknown, so no unknown name after it is reported.
// ARGS: -I first -I second
include "absent.td"
def R0 : Register;

// EXPECTED
// err: fail_missing_include.td:3:9: error: cannot find 'absent.td'; name its folder with -I [missing-include]
// err: include "absent.td"
// err:         ^
// err: note: looked in the working folder, first, second, tests/cases/errors, /usr/lib/llvm-22/include, $OWN

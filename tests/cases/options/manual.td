// ARGS: -gen-opt-rst
include "inputs/archiver.td"

// EXPECTED
// out: TUNING
// out: ------
// out:
// out: .. option:: -level=<n>
// out:
// out:   <n> must be '1'.
// out:
// out: .. option:: --method==<value>
// out:
// out:  How to pack. <value> must be 'store', 'fast' or 'best'.
// out:
// out: OPTIONS
// out: -------
// out:
// out: .. option:: <input>
// out:
// out: .. option:: <unknown>
// out:
// out: .. option:: -9
// out:
// out: .. option:: --codec=
// out:
// out: .. option:: --quiet
// out:
// out:  Say \"nothing\".
// out:
// out: .. option:: -range
// out:
// out: UNUSED
// out: ------
// out:

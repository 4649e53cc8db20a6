// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
include "nested.td"

foreach i = 0...63 in def flag#i : Index<1, i>;

// EXPECTED
// err: Included from fail_too_many_lanes.td:2:
// err: inputs/nested.td:4:5: error: 's0' needs a lane of its own, but other indices have taken all 64 [too-many-lanes]
// err: def s0 : Index<32>;
// err:     ^

// DIFFERS: the reference includes until it runs out of memory.
include "inputs/ping.td"

// EXPECTED
// err: Included from fail_include_cycle.td:2:
// err: Included from inputs/ping.td:1:
// err: Included from inputs/pong.td:1:
// err: inputs/ping.td:1:9: error: these includes never end: inputs/pong.td -> inputs/ping.td -> inputs/pong.td [include-cycle]
// err: include "inputs/pong.td"
// err:         ^

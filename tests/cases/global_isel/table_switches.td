// Rules fall under a switch on the opcode and one on the result's type, and share their other types.
// ARGS: -gen-global-isel
// SHOW: rules in
include "inputs/table_rules.td"

// The whole file, around a table that fits nothing.
// ARGS: -gen-dag-isel
include "inputs/machine.td"

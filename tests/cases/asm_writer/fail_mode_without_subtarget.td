// ARGS: -gen-asm-writer -asmwriternum=1
// DIFFERS: the reference's printer asks a null subtarget for its mode.
include "../inputs/printed.td"

def : InstAlias<"zero $d", (Add ByMode:$d, R0, R0)>;

// EXPECTED
// err: fail_mode_without_subtarget.td:5:1: error: this alias cannot be printed: 'ByMode' depends on the hardware mode, and 'Other' does not set 'PassSubtarget'; with an 'EmitPriority' of 0 it is only read [unprintable-alias]
// err: def : InstAlias<"zero $d", (Add ByMode:$d, R0, R0)>;
// err: ^

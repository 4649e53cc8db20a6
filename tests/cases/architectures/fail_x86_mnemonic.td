// ARGS: -gen-x86-mnemonic-tables
// DIFFERS: the reference writes a function whose name has a space.
include "inputs/x86.td"

def REPEATED : I<3, Raw, "rep movs", (outs), (ins)>;

// EXPECTED
// err: fail_x86_mnemonic.td:5:5: error: 'isREP MOVS' is no name for a function; end the mnemonic of 'REPEATED' with a tab [bad-mnemonic]
// err: def REPEATED : I<3, Raw, "rep movs", (outs), (ins)>;
// err:     ^

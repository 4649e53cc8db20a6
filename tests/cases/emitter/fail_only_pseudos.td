// There must be something to encode.
// ARGS: -gen-emitter
// DIFFERS: the reference crashes.
include "../inputs/tiny.td"

def Marker : Op<(outs), (ins)> { let isPseudo = true; }

// EXPECTED
// err: Included from fail_only_pseudos.td:4:
// err: ../inputs/tiny.td:9:5: error: 'Tiny' has nothing to encode: all its instructions are pseudos [nothing-to-encode]
// err: def Tiny : Target { let InstructionSet = TinyInfo; }
// err:     ^

// ARGS: -gen-asm-writer -asmwriternum=2
// DIFFERS: the reference's error has no place.
include "../inputs/printed.td"

// EXPECTED
// err: Included from fail_no_such_writer.td:3:
// err: ../inputs/printed.td:7:5: error: 'Ink' has no assembly writer number 2: 'AssemblyWriters' lists 2, and the first is number 0 [no-such-writer]
// err: def Ink : Target { let InstructionSet = InkInfo; let AssemblyWriters = [Plain, Other]; }
// err:     ^

// W inherits H's index for B, and with it the offset.
// COMMAND: check $FILE
include "llvm/Target/Target.td"
let Namespace = "Toy" in {
def top8 : SubRegIndex<8, 8>;
def top16 : SubRegIndex<16, 16>;
def B : Register<"b">;
def H : Register<"h"> { let SubRegs = [B]; let SubRegIndices = [top8]; }
def W : Register<"w"> { let SubRegs = [H]; let SubRegIndices = [top16]; }
}
def Bytes : RegisterClass<"Toy", [i8], 8, (add B)>;
def Halves : RegisterClass<"Toy", [i16], 16, (add H)>;
def Words : RegisterClass<"Toy", [i32], 32, (add W)>;
def ToyISA : InstrInfo;
def Toy : Target { let InstructionSet = ToyISA; }

// EXPECTED
// out: sub_register_offset.td:9:5: warning: 'W' reaches 'B' through 'top8' (offset 8), though 'B' is bits 24 to 31 of 'W' [sub-register-offset]
// out: def W : Register<"w"> { let SubRegs = [H]; let SubRegIndices = [top16]; }
// out:     ^
// out: sub_register_offset.td:5:5: note: a 'ComposedSubRegIndex<top16, top8>' would give it an index of its own
// out: def top8 : SubRegIndex<8, 8>;
// out:     ^
// out: sub_register_offset.td: 0 errors, 1 warning (1 job of its build tried)

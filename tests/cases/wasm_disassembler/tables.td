// Prefixes, shared opcodes and shared lists of operand types.
// ARGS: -gen-disassembler
// SHOW: OperandTable[]
// SHOW: constexpr struct
include "inputs/stack.td"

def Load : Op<0x01, "load", (ins local:$base, offset:$by)>;
def LoadOnRegisters : Op<0x01, "l"> { let StackBased = false; }
// Its types are already in the table, as the end of those of `Load`.
def Skip : Op<0x02, "skip", (ins offset:$by)>;
def NoOpcode : Op<-1, "none">;

// The shortest text wins, and the first of those, unless one is canonical.
def EndA : Op<0x03, "end_block">;
def EndB : Op<0x03, "end">;
def EndC : Op<0x03, "fin">;
def CallA : Op<0x04, "c">;
def CallB : Op<0x04, "call_any"> { let IsCanonical = true; }
def CallC : Op<0x04, "call"> { let IsCanonical = true; }

def Fill : Op<0xfc0b, "fill", (ins offset:$by, local:$base)>;
def Splat : Op<0xfd00ff, "splat">;
def BeyondTheTable : Op<0xfd0100, "relaxed", (ins i32imm:$lane)>;

// EXPECTED
// out: constexpr uint8_t OperandTable[] = {
// out:   WebAssembly::OPERAND_LOCAL,
// out:   WebAssembly::OPERAND_OFFSET,
// out:   WebAssembly::OPERAND_OFFSET,
// out:   WebAssembly::OPERAND_LOCAL,
// out: };
// out: constexpr struct {
// out:   uint8_t Prefix;
// out:   const WebAssemblyInstruction *Table;
// out: } PrefixTable[] = {
// out:   {252, InstructionTable252},
// out:   {253, InstructionTable253},
// out: };

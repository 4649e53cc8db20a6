// Mappings of one column and of several, on strings and bits, and one that relates nothing.
// ARGS: -gen-instr-info
// SHOW: enum IsWide
// SHOW: enum Sense
// SHOW: LLVM_READONLY int
// SHOW: if (inSense == Sense_yes &&
include "inputs/senses.td"

def Sub : Related<"sub", "none">;
def SubIf : Related<"sub", "yes">;
def Add : Related<"add", "none">;
def AddIf : Related<"add", "yes">;
def AddUnless : Related<"add", "no">;
def AddWideIf : Related<"add", "yes", true>;
def Lonely : Related<"lonely", "none">;
// A row without a key may have two in a column.
def Twin1 : Related<"twin", "yes">;
def Twin2 : Related<"twin", "yes">;

def predicated : BySense<[["yes"], ["no"]]>;
def negated : BySense<[["no"]]> { let KeyCol = ["yes"]; let RowFields = ["Base"]; }
def nothing : BySense<[["never"]]>;
def variant : BySense<[["yes", "1"], ["no", "0"]]> {
  let RowFields = ["Base"];
  let ColFields = ["Sense", "IsWide"];
  let KeyCol = ["none", "0"];
}

// EXPECTED
// out: enum IsWide {
// out:   IsWide_1,
// out:   IsWide_0
// out: };
// out: enum Sense {
// out:   Sense_no,
// out:   Sense_never,
// out:   Sense_yes
// out: };
// out: LLVM_READONLY int negated(uint16_t Opcode) {
// out:   using namespace Tiny;
// out:   static constexpr uint16_t Table[][2] = {
// out:     { AddIf, AddUnless },
// out:     { AddWideIf, AddUnless },
// out:   };
// out: LLVM_READONLY int nothing(uint16_t Opcode) {
// out:   using namespace Tiny;
// out:   return -1;
// out: }
// out: LLVM_READONLY int predicated(uint16_t Opcode, enum Sense inSense) {
// out:   using namespace Tiny;
// out:   static constexpr uint16_t Table[][3] = {
// out:     { Add, AddIf, AddUnless },
// out:     { Sub, SubIf, (uint16_t)-1U },
// out:   };
// out: LLVM_READONLY int variant(uint16_t Opcode, enum Sense inSense, enum IsWide inIsWide) {
// out:   using namespace Tiny;
// out:   static constexpr uint16_t Table[][3] = {
// out:     { Add, AddWideIf, AddUnless },
// out:   };
// out:   if (inSense == Sense_yes && inIsWide == IsWide_1) return Table[mid][1];
// out:   if (inSense == Sense_no && inIsWide == IsWide_0) return Table[mid][2];
// out:   return -1;
// out: }

// To reach General, the search may have to skip all the others, each with 64 runs to check.
// ARGS: -gen-disassembler
include "../llvm19/inputs/coded.td"

class Long : Op { bits<144> Inst; let Inst{0} = 1; let Size = 18; }
foreach i = 0...199 in
  def Special#i : Long {
    bits<16> comb = {1, ?, 1, ?, 1, ?, 1, ?, 1, ?, 1, ?, 1, ?, 1, ?};
    let Inst{143...16} = {comb, comb, comb, comb, comb, comb, comb, comb};
    let Inst{8...1} = i;
  }
def General : Long;

// EXPECTED
// err: Included from fail_disassembler_jump.td:3:
// err: ../llvm19/inputs/coded.td:5:5: error: DecoderTable144 needs a jump of 80061 bytes, which does not fit 16 bits; give -large-decoder-table [table-too-large]
// err: def Tiny : Target { let InstructionSet = TinyInfo; }
// err:     ^

// What AArch64's C++ does to whole instructions: decoders, post-encoders and aliases.

def : InstructionDecoder<[
  "DecodeAddSubERegInstruction", "DecodeAddSubImmShift", "DecodeAdrInstruction",
  "DecodeAuthLoadInstruction", "DecodeExclusiveLdStInstruction", "DecodeFMOVLaneInstruction",
  "DecodeLogicalImmInstruction", "DecodeModImmInstruction", "DecodeModImmTiedInstruction",
  "DecodeMoveImmInstruction", "DecodePairLdStInstruction", "DecodeSMESpillFillInstruction",
  "DecodeSVELogicalImmInstruction", "DecodeSignedLdStInstruction", "DecodeSyspXzrInstruction",
  "DecodeSystemPStateImm0_15Instruction", "DecodeSystemPStateImm0_1Instruction",
  "DecodeTestAndBranch", "DecodeThreeAddrSRegInstruction", "DecodeUnconditionalBranch",
  "DecodeUnsignedLdStInstruction"
]>;

def : InstructionDecoder<["DecodeCPYMemOpInstruction"], (all (ne $Rd, $Rs, $Rn), (ne $Rs, $Rn))>;
def : InstructionDecoder<["DecodeSETMemOpInstruction"], (all (ne $Rd, $Rm, $Rn), (ne $Rm, $Rn))>;
def : InstructionDecoder<["DecodeSETMemGoOpInstruction"], (ne $Rd, $Rn)>;
// To extend from 64 bits is another instruction, which takes all of the register.
def : InstructionDecoder<["ADDXrx", "ADDSXrx", "SUBXrx", "SUBSXrx"], (ne (slice $extend, 4, 3), 3)>;
// The last eight operations are those of `rprfm`.
def : InstructionDecoder<["DecodePRFMRegInstruction"], (lt $Rt, 24)>;

//--- Registers that an instruction does not use. A decoder ignores their bits.

def : PostEncoder<["fixMOVZ"]>;
def : PostEncoder<["fixOneOperandFPComparison"]> { let Inst{20...16} = 0; }
def : PostEncoder<["fixMulHigh", "fixLoadStoreExclusive<1, 0>"]> { let Inst{14...10} = 31; }
def : PostEncoder<["fixLoadStoreExclusive<0, 1>"]> { let Inst{20...16} = 31; }
def : PostEncoder<["fixLoadStoreExclusive<0, 0>"]> {
  let Inst{20...16} = 31;
  let Inst{14...10} = 31;
}

//--- Aliases

// One field is both the slice's offset and the address's.
foreach mnemonic = ["ldr", "str"] in
  def : Spelling<[!toupper(mnemonic) # "_ZA"], (all),
                 (text mnemonic, " za[", $Rv, ", ", $imm4, "], [", $Rn,
                       (when $imm4, (text ", #", (dec $imm4), ", mul vl")), "]")>;

class BitFieldAlias<string instruction, string mnemonic, dag applies_if, list<dag> numbers>
    : Spelling<[instruction], applies_if,
               !con((text mnemonic, " ", $Rd, ", ", $Rn),
                    !dag(text, !foreach(number, numbers, (text ", #", number)), ?))>;

class ExtensionAlias<string instruction, string mnemonic, int top_bit>
    : Spelling<[instruction], (all (eq $immr, 0), (eq $imms, top_bit)),
               (text mnemonic, " ", $Rd, ", ", (when (eq $Rn, 31), "wzr", (text "w", (dec $Rn))))>;

foreach instruction = ["SBFMWri", "SBFMXri"] in {
  def : ExtensionAlias<instruction, "sxtb", 7>;
  def : ExtensionAlias<instruction, "sxth", 15>;
}
def : ExtensionAlias<"SBFMXri", "sxtw", 31>;
def : ExtensionAlias<"UBFMWri", "uxtb", 7>;
def : ExtensionAlias<"UBFMWri", "uxth", 15>;

// Whether one `movz` makes this value of 64 bits.
class IsOneHalfword<dag value> {
  list<int> Others = !foreach(at, [0, 16, 32, 48], !xor(!shl(0xffff, at), -1));
  dag Test = !dag(any, !foreach(mask, Others, (not (and value, mask))), ?);
}

foreach n = [32, 64] in {
  defvar size = !if(!eq(n, 32), "W", "X");
  defvar top = !sub(n, 1);

  // A move of bits goes up, as an insertion, or down, as an extraction.
  defvar inserts = (lt $imms, $immr);
  defvar inserted = [(and (sub n, $immr), top), (add $imms, 1)];
  defvar extracted = [(dec $immr), (sub $imms, $immr, -1)];
  def : BitFieldAlias<"UBFM" # size # "ri", "lsl", (eq (add $imms, 1), $immr), [(sub top, $imms)]>;
  def : BitFieldAlias<"UBFM" # size # "ri", "lsr", (eq $imms, top), [(dec $immr)]>;
  def : BitFieldAlias<"SBFM" # size # "ri", "asr", (eq $imms, top), [(dec $immr)]>;
  foreach sign = ["s", "u"] in {
    def : BitFieldAlias<!toupper(sign) # "BFM" # size # "ri", sign # "bfiz", inserts, inserted>;
    def : BitFieldAlias<!toupper(sign) # "BFM" # size # "ri", sign # "bfx", (all), extracted>;
  }
  def : Spelling<["BFM" # size # "ri"],
                 (all (has "v8.2a"), (eq $Rn, 31), (any inserts, (eq $immr, 0))),
                 (text "bfc ", $Rd, ", #", inserted[0], ", #", inserted[1])>;
  def : BitFieldAlias<"BFM" # size # "ri", "bfi", inserts, inserted>;
  def : BitFieldAlias<"BFM" # size # "ri", "bfxil", (all), extracted>;

  // `mov` means the first of movz, movn and orr that makes its value, with the least shift.
  defvar wide = (shl $imm, $shift);
  defvar has_least_shift = (any $imm, (not $shift));
  def : Spelling<["MOVZ" # size # "i"], has_least_shift, (text "mov ", $Rd, ", #", (sext wide, n))>;
  def : Spelling<["MOVN" # size # "i"],
                 (all has_least_shift, (not IsOneHalfword<(slice (xor wide, -1), top, 0)>.Test)),
                 (text "mov ", $Rd, ", #", (sext (xor wide, -1), n))>;
  def : Spelling<["ORR" # size # "ri"],
                 (all (eq $Rn, 31), (not IsOneHalfword<(add $imm)>.Test),
                      (not IsOneHalfword<(slice (xor $imm, -1), top, 0)>.Test)),
                 (text "mov ", $Rd, ", #", (sext $imm, n))>;
}

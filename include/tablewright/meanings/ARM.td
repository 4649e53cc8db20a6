// What the operands of ARM and Thumb mean, as far as a linker needs: branch targets, whatever a
// relocation touches, and the condition. Other operands stay raw.

include "tablewright/Meanings.td"

def : Machine {
  let Namespaces = ["ARM", "Thumb", "ThumbSBit", "MVE", "Thumb2", "VFP", "VFPV8", "NEONData",
                    "NEONLoadStore", "NEONDup", "v8NEON", "v8Crypto", "Thumb2CDE"];
  // Many decoders hand a word on to another opcode, as `Bcc` does to `BLXi`.
  let TriesEveryEntry = true;
  let AddressWidth = (add 32);
  let AbsentUnlessChosen = ["thumb-mode"];
  let Length = (when (all (has "thumb-mode"), (lt $start, 0xe800)), 2, 4);
}

defvar Immediate = (text "#", $value);
def : Prints<["printOperand"], Immediate>;
def : Reads<["getHiLoImmOpValue"]>;
def : Reads<["imm1_7", "imm1_15", "imm1_31"], [Except<[0]>]>;
def : Meaning<["DPR"]> { let ValidIf = (any (not (lacks "d32")), (lt $value, 16)); }

//--- The condition. Thumb's is mostly in an IT instruction before it, and then counts as `al`.

def Condition : NameList<["eq", "ne", "hs", "lo", "mi", "pl", "vs", "vc",
                          "hi", "ls", "ge", "lt", "gt", "le", "al"]>;
let Names = Condition in {
  def : Means<["DecodePredicateOperand"], [Range<0, 14>], (when (ne $value, 14), $value)> {
    let Implied = 14;
  }
  def : Means<["DecodePredNoALOperand"], [Range<0, 13>], (text $value)>;
  def : Means<["it_pred"], [Range<0, 14>], (text $value)>;
}
def : Reads<["tBcc.p", "t2Bcc.p"], [Range<0, 13>]>;

// Outside an IT block, Thumb's short instructions set the flags.
def : Means<["DecodeCCOutOperand"], [], (when $value, "s")>;
def : Meaning<["s_cc_out"]> { let Implied = 1; }

//--- Branches

def ArmPC : Origin<8>;
def ThumbPC : Origin<4>;
def ThumbWordPC : Origin<4, 4>;

// J1 and J2 are the two bits below the sign, flipped in a branch forwards.
defvar FlipForwards = (xor $x, (when (slice $x, 23, 23), 0, 0x600000));
def ThumbLongBranch : Step<FlipForwards, FlipForwards>;

let From = ArmPC in {
  def : Reads<["getARMBranchTargetOpValue", "getARMBLTargetOpValue"], [Signed<24>, Scale<4>]>;
  def : Reads<["getARMBLXTargetOpValue"], [Signed<25>, Scale<2>]>;
}
let From = ThumbWordPC in
  def : Reads<["getThumbBLXTargetOpValue"], [ThumbLongBranch, Signed<24>, Scale<2>]>;
let From = ThumbPC in {
  def : Reads<["getThumbBranchTargetOpValue", "getUnconditionalBranchTargetOpValue",
               "getThumbBLTargetOpValue"],
              [ThumbLongBranch, Signed<24>, Scale<2>]>;
  def : Reads<["DecodeT2BROperand"], [Signed<21>]>;
  def : Reads<["getThumbBRTargetOpValue"], [Signed<11>, Scale<2>]>;
  def : Reads<["getThumbBCCTargetOpValue"], [Signed<8>, Scale<2>]>;
  def : Reads<["getThumbCBTargetOpValue", "wlslabel_u11"], [Scale<2>]>;
  def : Reads<["lelabel_u11"], [Scale<-2>]>;
  def : Reads<["bflabel_u4"], [Except<[0]>, Scale<2>]>;
  foreach n = [12, 16, 18] in
    def : Reads<["bflabel_s" # n], [Signed<n>, Scale<2>]>;
  // The instruction after the branch at $b_label, which takes two bytes or four.
  def : Reads<["DecodeBFAfterTargetOperand"], [OneOf<[2, 4]>]> {
    let Shown = [Step<(add $x, $b_label), (sub $x, $b_label)>];
  }
}

//--- Modified immediates

class Rotated<dag value, dag by> {
  dag Right = (slice (or (shr value, by), (shl value, (sub 32, by))), 31, 0);
  dag Left = (slice (or (shl value, by), (shr value, (sub 32, by))), 31, 0);
}

// ARM: a byte, rotated right by twice bits 11-8. Assemblers choose the least rotation that will do.
class RotatedByte<dag bits_or_value> {
  dag Value = Rotated<(slice bits_or_value, 7, 0), (mul (slice bits_or_value, 11, 8), 2)>.Right;
  dag Bits = !foldl((add 0), !range(15, -1, -1), later, turn,
                    (when (lt Rotated<bits_or_value, (add !mul(turn, 2))>.Left, 256),
                          (or !shl(turn, 8), Rotated<bits_or_value, (add !mul(turn, 2))>.Left),
                          later));
}
defvar OfX = RotatedByte<(add $x)>;
def ArmImmediate : Step<OfX.Value, OfX.Bits>;

// Any other rotation is written out, so that it assembles to the same bits.
def : Means<["getModImmOpValue"], [ArmImmediate, Signed<32>],
              (when (eq $raw, RotatedByte<(slice $value, 31, 0)>.Bits), Immediate,
                    (text "#", (slice $raw, 7, 0), ", #", (mul (slice $raw, 11, 8), 2)))>;

// Thumb: a byte in one of four patterns, or one with its top bit set, rotated right by bits 11-7.
defvar Patterned = (mul (slice $x, 7, 0),
                        (pick (slice $x, 9, 8), 1, 0x00010001, 0x01000100, 0x01010101));
def ThumbImmediate
    : Step<(when (lt $x, 1024), Patterned,
                 Rotated<(or 128, (slice $x, 6, 0)), (slice $x, 11, 7)>.Right),
           (when (lt $x, 256), $x,
           (when (eq $x, (mul (slice $x, 7, 0), 0x00010001)), (or 0x100, (slice $x, 7, 0)),
           (when (eq $x, (mul (slice $x, 15, 8), 0x01000100)), (or 0x200, (slice $x, 15, 8)),
           (when (eq $x, (mul (slice $x, 7, 0), 0x01010101)), (or 0x300, (slice $x, 7, 0)),
                 (or (shl (sub 40, (width $x)), 7),
                     (slice (shr $x, (sub (width $x), 8)), 6, 0))))))>;
def : Reads<["getT2SOImmOpValue"], [ThumbImmediate]>;

//--- Addresses near the instruction

// Bit 13 adds the immediate, and bit 12 subtracts it.
defvar Magnitude = (when (lt $x, 0), (sub 0, $x), $x);
def ArmAddressOffset
    : Step<(when (slice $x, 12, 12), (sub 0, OfX.Value), OfX.Value),
           (or (when (lt $x, 0), 0x1000, 0x2000), RotatedByte<Magnitude>.Bits),
           (eq (slice $x, 13, 12), 1, 2)>;
def : Means<["getAdrLabelOpValue"], [ArmAddressOffset], Immediate> { let From = ArmPC; }

// The bits can say "minus zero", and so can assembly.
class Offset<dag value, int up_bit> {
  dag IsMinusZero = (all (not value), (not (slice $raw, up_bit, up_bit)));
  dag Text = (when IsMinusZero, "#-0", (text "#", value));
}

let From = ThumbWordPC in {
  def : Means<["getThumbAdrLabelOpValue"], [Scale<4>], Immediate>;
  // With minus zero, the word is `subw`.
  def : Means<["getT2AdrLabelOpValue"], [Except<[0x1000]>, Flip<0x1000>, UpOrDown<12>], Immediate>;
  def : Means<["getAddrModePCOpValue"], [Scale<4>], (text "[pc, #", $value, "]")>;
  def : Means<["t2ldrlabel"], [UpOrDown<12>], (text "[pc, ", Offset<(add $value), 12>.Text, "]")>;
}

//--- A register and an offset

class Base<int low, string among = "GPR"> : Part<"base", !add(low, 3), low, register_class = among>;

// `printer<true>` is for a pre-indexed address, which shows an offset of 0 too.
multiclass Address<list<string> keys, string printer, int up_bit, int scale = 1,
                   string bases = "GPR"> {
  def : Packs<keys, [Part<"offset", up_bit, 0, [UpOrDown<up_bit>, Scale<scale>]>,
                     Base<!add(up_bit, 1), bases>]>;
  defvar offset = Offset<(add $offset), up_bit>;
  foreach shows_zero = [false, true] in
    def : Prints<[printer # !if(shows_zero, "<true>", "<false>")],
                 (text "[", $base,
                       (when (any shows_zero, $offset, offset.IsMinusZero),
                             (text ", ", offset.Text)), "]")>;
}

defm : Address<["DecodeAddrModeImm12Operand"], "printAddrModeImm12Operand", 12>;
defm : Address<["getAddrMode5OpValue"], "printAddrMode5Operand", 8, 4>;
defm : Address<["getAddrMode5FP16OpValue"], "printAddrMode5FP16Operand", 8, 2>;
defm : Address<["getT2AddrModeImm8s4OpValue"], "printT2AddrModeImm8s4Operand", 8, 4>;

def LiteralOffset : Part<"offset", 12, 0, [UpOrDown<12>]> { let From = ArmPC; }
def : Packs<["LDRcp.addr"], [LiteralOffset, Base<13>]> { let Implied = 0x1e000; }

// With PC as their base, Thumb's loads are those of a literal.
defm : Address<["DecodeT2AddrModeImm8"], "printT2AddrModeImm8Operand", 8, 1, "GPRnopc">;
def : Meaning<["t2addrmode_posimm8"]> { let Implied = 0x100; }
// With the bit that adds the offset, the word is an unprivileged access.
def : Packs<["t2addrmode_negimm8"], [Part<"offset", 8, 0, [Unsigned<8>, Scale<-1>]>,
                                     Base<9, "GPRnopc">]>;
def : Packs<["DecodeT2AddrModeSOReg"], [Part<"index", 5, 2, register_class = "GPR">,
                                        Base<6, "GPRnopc">,
                                        Part<"shift", 1, 0, is_optional = true>]> {
  let Text = (text "[", $base, ", ", $index, (when $shift, (text ", lsl #", $shift)), "]");
}
def : Meaning<!foreach(size, ["", "B", "H", "SB", "SH"], "t2LDR" # size # "_POST.Rn")> {
  let ValidIf = (ne $value, 15);
}
def : Packs<["DecodeT2AddrModeImm12"], [Part<"offset", 11, 0>, Base<13, "GPRnopc">]> {
  let Implied = 0x1000;
}

// Where `is_immediate` is 0, those bits name a register that is added or subtracted.
def HalfwordOffset : Part<"offset", 8, 0, [UpOrDown<8>], is_optional = true> {
  let AppliesIf = (all $is_immediate);
}
def : Packs<["getAddrMode3OpValue"], [HalfwordOffset, Base<9>, Part<"is_immediate", 13, 13>]>;
def Index : NameList<!foreach(i, !range(13), "r" # i) # ["sp", "lr", "pc"]>;
foreach shows_zero = [false, true] in
  def : Prints<["printAddrMode3Operand" # !if(shows_zero, "<true>", "<false>")],
               (text "[", $base,
                     (when (not $is_immediate),
                           (text (when (slice $raw, 8, 8), ", ", ", -"),
                                 (named Index, (slice $raw, 3, 0))),
                           (when (any shows_zero, $offset, Offset<(add $offset), 8>.IsMinusZero),
                                 (text ", ", Offset<(add $offset), 8>.Text))),
                     "]")>;

foreach scale = [1, 2, 4] in
  def : Packs<["printThumbAddrModeImm5S" # scale # "Operand", "t_addrmode_is" # scale],
              [Part<"offset", 7, 3, [Scale<scale>]>, Part<"base", 2, 0, register_class = "tGPR">]> {
    let Text = (text "[", $base, (when $offset, (text ", #", $offset)), "]");
  }

//--- Operands whose other values belong to VFP and NEON

def : Means<["DecodeCoprocessor"], [Except<[10, 11]>], (text "p", $value)> {
  let ValidIf = (when (has "v8"), (le 14, $value),
                      (when (has "v8.1m.main"), (ne $value, 8, 9, 14, 15), 1));
}
def : Prints<["printCImmediate"], (text "c", $value)>;
def : Reads<["DecodeVCVTImmOperand"], [Range<32, 63>, Scale<-1>, Bias<64>]>;

//--- VFP and NEON in Thumb, where they have other top bits and lie in two halfwords

let Feature = "thumb-mode", Layout = "31-16 15-0" in {
  def : PostEncoder<["VFPThumb2PostEncoder"]> { let Inst{31...28} = 0xe; }
  def : PostEncoder<["NEONThumb2DupPostEncoder"]> { let Inst{31...24} = 0xee; }
  def : PostEncoder<["NEONThumb2LoadStorePostEncoder"]> { let Inst{27...24} = 0x9; }
  def : PostEncoder<["NEONThumb2V8PostEncoder"]> { let Inst{27...26} = 0b11; }
  def : PostEncoder<["NEONThumb2DataIPostEncoder"]> {
    let Inst{28} = Word{24};
    let Inst{27...24} = 0xf;
  }
  // The unconditional ones have no post-encoder.
  def : PostEncoder<["VFP", "VFPV8"]>;
}

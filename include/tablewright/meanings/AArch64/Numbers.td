// AArch64's immediates, distances, shifts and conditions.

//--- Plain numbers

def : Prints<["printOperand", "printImm", "printSImm<8>", "printSImm<16>"], Immediate>;
def : Prints<["printImmHex"], (text (when $value, "#0x", "#"), (hex $value))>;

foreach n = 1...16 in
  def : Reads<["DecodeSImm<" # n # ">"], [Signed<n>]>;
// Only the decoder of the whole instruction signs these.
def : Reads<["simm7s4", "simm7s8", "simm7s16"], [Signed<7>]>;
def : Reads<["getMoveWideImmOpValue"]>;
def : Reads<["DecodeSVEIncDecImm"], [Bias<1>]>;
// Before LLVM 22, these types name no hook.
def : Reads<["DecodeZeroImm", "sme_elm_idx0_0", "uimm0s2range", "uimm0s4range", "VectorIndex0",
             "VectorIndex032b"]> {
  let Implied = 0;
}
def : Reads<["VectorIndex1"]> { let Implied = 1; }
def : Reads<["tbz_imm32_63"]> { let Implied = 32; }

foreach scale = [1, 2, 3, 4, 8, 16, 32] in {
  def : Reads<["getLdStUImm12OpValue<AArch64::fixup_aarch64_ldst_imm12_scale" # scale # ">"]>;
  def : Prints<["printImmScale<" # scale # ">", "printUImm12Offset<" # scale # ">"], Immediate,
               [Scale<scale>]>;
  def : Prints<["printMatrixIndex<" # scale # ">"], (text $value), [Scale<scale>]>;
  def : Prints<["printImmRangeScale<" # scale # ", " # !sub(scale, 1) # ">"],
               (text $value, ":", (add $value, !sub(scale, 1))), [Scale<scale>]>;
}
def : Prints<["printMatrixIndex"], (text $value)>;
def : Prints<["printVectorIndex"], (text "[", $value, "]")>;
def : Prints<["printSysCROperand"], (text "c", $value)>;
def : Prints<["printComplexRotationOp<90, 0>"], Immediate, [Scale<90>]>;
def : Prints<["printComplexRotationOp<180, 90>"], Immediate, [Scale<180>, Bias<90>]>;

// A shift to the right, or a number of fractional bits, counts down from the element's width.
class CountsDown<string decoder, int from, int implied = 0>
    : Reads<[decoder], [Scale<-1>, Bias<from>]> {
  let Implied = implied;
}
foreach n = [8, 16, 32, 64] in {
  def : Reads<["DecodeVecShiftL" # n # "Imm"]>;
  def : CountsDown<"DecodeVecShiftR" # n # "Imm", n>;
  def : CountsDown<"DecodeVecShiftR" # n # "ImmNarrow", n, !div(n, 2)>;
}
def : CountsDown<"DecodeFixedPointScaleImm32", 64, 32>;
def : CountsDown<"DecodeFixedPointScaleImm64", 64>;

//--- Distances

def : Reads<["getBranchTargetOpValue"], [Signed<26>]>;
def : Reads<["DecodePCRelLabel19"], [Signed<19>]>;
def : Reads<["getTestBranchTargetOpValue"], [Signed<14>]>;
def : Reads<["DecodePCRelLabel9"], [Signed<9>]>;
def : Reads<["DecodePCRelLabel16"], [Scale<-1>]>;
def : Reads<["getAdrLabelOpValue"], [Signed<21>]>;
def : Prints<["printAlignedLabel"], Immediate, [Scale<4>]> { let From = PC; }
def : Prints<["adrlabel"], Immediate> { let From = PC; }
def : Prints<["adrplabel"], Immediate, [Scale<4096>]> { let From = Page<4096>; }

//--- Conditions

def Condition : NameList<["eq", "ne", "hs", "lo", "mi", "pl", "vs", "vc",
                          "hi", "ls", "ge", "lt", "gt", "le", "al", "nv"]>;
let Names = Condition in {
  def : Prints<["printCondCode"], (text $value)>;
  def : Prints<["printInverseCondCode"], (text $value), [Flip<1>]> {
    let InAliasesIf = (lt $value, 14);
  }
}

//--- Shifts and extensions

def Shift : NameList<["lsl", "lsr", "asr", "ror"]>;
def Extension : NameList<["uxtb", "uxth", "uxtw", "uxtx", "sxtb", "sxth", "sxtw", "sxtx"]>;

class Shifts<list<string> keys, int register_width, int kinds> : Packs<keys, [
  Part<"amount", 5, 0, [Range<0, !sub(register_width, 1)>]>,
  Part<"kind", 7, 6, [Range<0, !sub(kinds, 1)>], Shift, is_optional = true>
]>;

def : Shifts<["printShifter"], 64, 4> {
  let Text = (when (any $amount, $kind), (text ", ", $kind, " #", $amount));
}
def : Shifts<["logical_shift32", "movimm32_shift"], 32, 4>;
def : Shifts<["arith_shift32"], 32, 3>;
def : Shifts<["arith_shift64"], 64, 3>;
def : Means<["getVecShifterOpValue"], [Scale<8>], (when $value, (text ", lsl #", $value))>;
def : Means<["getMoveVecShifterOpValue"], [Scale<8>, Bias<8>], (text ", msl #", $value)>;
def : Prints<["printShiftedRegister", "printExtendedRegister"], (text $first, $second)>;

// Beside the stack pointer, the extension that changes nothing is written as a shift.
defvar IsOnlyShift = (any (all (eq $kind, 3), (any (is $Rd, "SP"), (is $Rn, "SP"))),
                          (all (eq $kind, 2), (any (is $Rd, "WSP"), (is $Rn, "WSP"))));
def : Packs<["printArithExtend"], [Part<"amount", 2, 0, [Range<0, 4>], is_optional = true>,
                                   Part<"kind", 5, 3, names = Extension>]> {
  let Text = (when IsOnlyShift, (when $amount, (text ", lsl #", $amount)),
                   (text ", ", $kind, (when $amount, (text " #", $amount))));
}
def : Meaning<["arith_extendlsl64"]> { let Implied = 0b011000; }

def : Packs<["getAddSubImmOpValue"], [
  Part<"value", 11, 0, slot = 0>,
  Part<"shift", 13, 12, [Range<0, 1>, Scale<12>], is_optional = true, slot = 1>
]>;
def : Prints<["printAddSubImm"], (text Immediate, (when $shift, ", lsl #12"))>;

def : Packs<["DecodeMemExtend"], [Part<"is_signed", 1, 1, is_optional = true, slot = 0>,
                                  Part<"is_shifted", 0, 0, is_optional = true, slot = 1>]>;
foreach size = [8, 16, 32, 64, 128] in {
  defvar by = " #" # !logtwo(!div(size, 8));
  def : Prints<["printMemExtend<'w', " # size # ">"],
               (text (when $is_signed, "sxtw", "uxtw"), (when $is_shifted, by))>;
  def : Prints<["printMemExtend<'x', " # size # ">"],
               (when $is_signed, (text "sxtx", (when $is_shifted, by)), (text "lsl", by))>;
}

// SVE's byte, which bit 8 shifts left by 8. A shifted zero has to say so.
class ShiftedByte<bit is_signed>
    : Step<(shl !if(is_signed, (sext $x, 8), (slice $x, 7, 0)), (when (slice $x, 8, 8), 8, 0)),
           (when (all $x, (not (slice $x, 7, 0))), (or 256, (slice $x, 15, 8)), (slice $x, 7, 0))>;
foreach n = [8, 16, 32, 64] in {
  def : Reads<["DecodeImm8OptLsl<" # n # ">"], [Unsigned<!if(!eq(n, 8), 8, 9)>]>;
  foreach is_signed = [false, true] in
    def : Prints<["printImm8OptLsl<" # !if(is_signed, "int", "uint") # n # "_t>"],
                 (when (eq $raw, 256), "#0, lsl #8", Immediate), [ShiftedByte<is_signed>]>;
}

//--- Masks

class RotateRight<dag value, dag by> {
  dag Result = (or (shr value, by), (shl value, (sub 0, by)));
}
class TrailingZeros<dag value> { dag Result = (sub (width (and value, (sub 0, value))), 1); }

// Bit 12 and the leading ones of bits 5-0 give the size of an element, from 2 to 64 bits. The rest
// of bits 5-0 count its ones, less one. It fills 64 bits, which bits 11-6 rotate right.
defvar SizeLog = (sub (width (or (shl (slice $x, 12, 12), 6), (xor (slice $x, 5, 0), 63))), 1);
defvar BelowSize = (sub (shl 1, SizeLog), 1);
defvar Repeater = (pick SizeLog, -1, 0x5555555555555555, 0x1111111111111111, 0x0101010101010101,
                        0x0001000100010001, 0x0000000100000001, 1);
defvar Repeated = (mul (sub (shl 2, (and $x, BelowSize)), 1), Repeater);

// To go back, rotate a run of ones down to bit 0. It and the zeros at the top are one element.
defvar RunStart = (when (and $x, (add $x, 1)), TrailingZeros<(and $x, (add $x, 1))>.Result, 0);
defvar Upright = RotateRight<(add $x), RunStart>.Result;
defvar RunLength = TrailingZeros<(xor Upright, -1)>.Result;
defvar ElementSize = (add RunLength, (sub 64, (width Upright)));

def LogicalMask
    : Step<RotateRight<Repeated, (slice $x, 11, 6)>.Result,
           (or (shl (slice ElementSize, 6, 6), 12),
               (shl (and (sub 0, RunStart), (sub ElementSize, 1)), 6),
               (slice (or (mul ElementSize, -2), (sub RunLength, 1)), 5, 0)),
           (all (lt 0, SizeLog), (ne (and $x, BelowSize), BelowSize))>;

// The low n bits of a mask that repeats them.
class Element<int n, int repeater = !foldl(0, !range(0, 64, n), sum, at, !or(sum, !shl(1, at)))>
    : Step<(slice $x, !sub(n, 1), 0), (mul $x, repeater),
           (eq $x, (mul (slice $x, !sub(n, 1), 0), repeater))>;

// Whether SVE's `dup` makes the mask from elements of n bits, so that `mov` means that instruction.
class FitsDup<int n> {
  dag Test = (all Element<n>.ValidIf,
                  (eq (sext $x, n), (sext $x, 8), (and (sext $x, !if(!eq(n, 8), 8, 16)), -256)));
}
defvar NotDup = Only<(not !dag(any, !foreach(n, [8, 16, 32, 64], FitsDup<n>.Test), ?))>;

foreach n = [8, 16, 32, 64] in {
  def : Prints<["printLogicalImm<int" # n # "_t>"], (text "#0x", (hex $value)),
               [LogicalMask, Element<n>]>;
  def : Prints<["printSVELogicalImm<int" # n # "_t>"],
               (text "#", (when (eq (sext $value, 16), (sext $value, n)), (sext $value, n),
                          (when (eq $value, (slice $value, 15, 0)), $value,
                                (text "0x", (hex $value))))),
               [LogicalMask, NotDup, Element<n>]>;
}

// Each bit stands for a byte of ones.
def ByteMask
    : Step<!dag(or, !foreach(i, !range(8), (mul (slice $x, i, i), !shl(0xff, !mul(i, 8)))), ?),
           !dag(or, !foreach(i, !range(8), (and (shr $x, !mul(i, 7)), !shl(1, i))), ?)>;
def : Prints<["printSIMDType10Operand"], (text (when $value, "#0x", "#00"), (hex $value, 14)),
             [ByteMask]>;

//--- Floating-point constants, which are named by their text

// A sign, three bits of exponent and four of fraction. Eight decimals hold any of them.
class SmallFloat<bits<8> encoded> {
  int Exponent = !xor(encoded{6...4}, 4);
  int Scaled = !shl(!mul(!add(16, encoded{3...0}), 781250), Exponent);
  int Whole = !div(Scaled, 100000000);
  string Text = !if(encoded{7}, "-", "") # Whole # "."
                # !substr(!cast<string>(!add(!sub(Scaled, !mul(Whole, 100000000)), 100000000)), 1);
}
def FloatConstant : NameList<!foreach(encoded, !range(256), SmallFloat<encoded>.Text)>;
def HalfOrOne : NameList<["0.5", "1.0"]>;
def HalfOrTwo : NameList<["0.5", "2.0"]>;
def ZeroOrOne : NameList<["0.0", "1.0"]>;

class ExactFloats<string first, string second, NameTable names>
    : Prints<["printExactFPImm<AArch64ExactFPImm::" # first
              # ", AArch64ExactFPImm::" # second # ">"], Immediate> {
  let Names = names;
}

def : Prints<["printFPImmOperand"], Immediate> { let Names = FloatConstant; }
def : ExactFloats<"half", "one", HalfOrOne>;
def : ExactFloats<"half", "two", HalfOrTwo>;
def : ExactFloats<"zero", "one", ZeroOrOne>;

// What RISC-V's operands mean.

include "tablewright/Meanings.td"

def : Machine {
  let RegisterNames = "ABIRegAltName";
  let Namespaces = ["*", "Zicfiss", "", "RV32Only", "Zfinx", "ZdinxRV32Only", "ZcOverlap"];
  let PrintsUncompressed = true;
  let AddressWidth = (when (lacks "64bit"), 32, 64);
  let Length = (when (ne (slice $start, 1, 0), 3), 2,
               (when (ne (slice $start, 4, 2), 7), 4,
               (when (eq (slice $start, 5, 5), 0), 6,
               (when (eq (slice $start, 6, 6), 0), 8,
               (when (eq (slice $start, 14, 12), 7), 2,
                     (add 10, (mul 2, (slice $start, 14, 12))))))));
}

//--- Registers

// The base E has sixteen.
def : Meaning<["GPR", "GPRF16", "GPRF32", "GPRNoX0", "GPRNoX2", "GPRNoX31", "GPRNoX0X2"]> {
  let ValidIf = (any (not (has "e")), (lt $value, 16));
}

def : Prints<["printZeroOffsetMemOp"], (text "(", $value, ")")>;
def : Prints<["printRegReg"], (text $second, "(", $first, ")")>;

def : Meaning<["getVMaskReg"]> { let Registers = RegisterTable<["V0", ""]>; }
def : Meaning<["VMaskCarryInOp"]> { let Registers = RegisterTable<["V0"]>; }
def : Prints<["printVMaskReg"], (when (is $value, "V0"), ", v0.t")>;

//--- Numbers

def : Prints<["printOperand", "printImm"], (text $value)>;
def : Prints<["printBranchOperand"], (text $value)> { let From = PC; }

defvar NonZero = Except<[0]>;

foreach n = 1...32 in {
  def : Reads<["decodeUImmOperand<" # n # ">"], [Unsigned<n>]>;
  def : Reads<["decodeUImmNonZeroOperand<" # n # ">"], [Unsigned<n>, NonZero]>;
  def : Reads<["decodeUImmPlus1Operand<" # n # ">"], [Unsigned<n>, Bias<1>]>;
  def : Reads<["decodeSImmOperand<" # n # ">"], [Signed<n>]>;
  def : Reads<["decodeSImmNonZeroOperand<" # n # ">"], [Signed<n>, NonZero]>;
  // The first number counts the zeros that the word leaves out.
  foreach shift = !filter(it, [1, 2, 3], !lt(it, n)) in
    def : Reads<["decodeSImmOperandAndLslN<" # n # ", " # shift # ">"]
                  # !if(!eq(shift, 1), ["decodeSImmOperandAndLsl1<" # n # ">"], []),
                [Signed<!sub(n, shift)>, Scale<!shl(1, shift)>]>;
}

// The other rounds are reserved. LLVM prints them, and refuses to assemble them.
def : Reads<["rnum"], [Range<0, 10>]>;
def : Reads<["decodeUImmOperandGE<5, 4>"], [Range<4, 31>]>;
def : Reads<["decodeUImmOperandGE<8, 32>"], [Range<32, 255>]>;
def : Reads<["decodeUImmPlus1OperandGE<5, 6>"], [Bias<1>, Range<6, 32>]>;
def : Reads<["decodeUImmSlistOperand"], [OneOf<[0, 1, 2, 4, 8, 16, 15, 31]>]>;
def : Reads<["decodeImmZibiOperand"], [Step<(when $x, $x, -1), (when (eq $x, -1), 0, $x)>]>;
def : Reads<["decodeImmThreeOperand"]> { let Implied = 3; }
def : Reads<["decodeImmFourOperand"]> { let Implied = 4; }

defvar BelowRegisterWidth = Only<(lt $x, (when (lacks "64bit"), 32, 64))>;
def : Reads<["decodeUImmLog2XLenOperand", "uimmlog2xlen"], [Unsigned<6>, BelowRegisterWidth]>;
def : Reads<["decodeUImmLog2XLenNonZeroOperand", "uimmlog2xlennonzero"],
            [Unsigned<6>, BelowRegisterWidth, NonZero]>;

// Assembly writes it as the 20 unsigned bits that `lui` would take.
def : Reads<["decodeCLUIImmOperand"], [Signed<6>, NonZero, Step<(slice $x, 19, 0), (sext $x, 20)>]>;

//--- Named values

def SystemRegister
    : NamesIn<"SysReg", (all $FeaturesRequired, (not $isAltName), (not $isDeprecatedName),
                             (not (all $isRV32Only, (has "64bit"))))>;
def : Prints<["printCSRSystemRegister"], (text $value)> { let Names = SystemRegister; }

def Accesses : NameList<["0", "w", "r", "rw", "o", "ow", "or", "orw",
                         "i", "iw", "ir", "irw", "io", "iow", "ior", "iorw"]>;
def : Prints<["printFenceArg"], (text $value)> { let Names = Accesses; }

def Rounding : NameList<["rne", "rtz", "rdn", "rup", "rmm", "", "", "dyn"]>;
def : Reads<["decodeFRMArg"], [Unsigned<3>, Except<[5, 6]>]>;
def : Reads<["decodeRTZArg"], [Range<1, 1>]>;
let Names = Rounding in {
  def : Prints<["printFRMArg"], (when (ne $value, 7), (text ", ", $value))>;
  def : Prints<["printFRMArgLegacy"], (when $value, (text ", ", $value))>;
}

def FloatConstant : NameList<[
  "-1.0", "min", "1.52587890625e-05", "3.0517578125e-05", "0.00390625", "0.0078125", "0.0625",
  "0.125", "0.25", "0.3125", "0.375", "0.4375", "0.5", "0.625", "0.75", "0.875", "1.0", "1.25",
  "1.5", "1.75", "2.0", "2.5", "3.0", "4.0", "8.0", "16.0", "128.0", "256.0", "32768.0", "65536.0",
  "inf", "nan"
]>;
def : Prints<["printFPImmOperand"], (text $value)> { let Names = FloatConstant; }

//--- The type of vectors

def Grouping : NameList<["m1", "m2", "m4", "m8", "", "mf8", "mf4", "mf2"]>;
def TailPolicy : NameList<["tu", "ta"]>;
def MaskPolicy : NameList<["mu", "ma"]>;

// Assembly takes the whole as a number too, and shows one that is reserved so.
def : Packs<["VTypeIOp", "XSfmmVTypeOp", "VTypeIOp10", "VTypeIOp11"], [
  Part<"whole", 10, 0, is_optional = true>,
  Part<"sew", 5, 3, [Step<(shl 8, $x), (sub (width $x), 4)>], is_optional = true>,
  Part<"lmul", 2, 0, names = Grouping, is_optional = true>,
  Part<"tail", 6, 6, names = TailPolicy, is_optional = true>,
  Part<"mask", 7, 7, names = MaskPolicy, is_optional = true>,
  Part<"alt", 8, 8, is_optional = true>
]>;

def : Prints<["printVTypeI"],
             (when (all (lt $whole, 512), (le $sew, 64), (ne $lmul, 4),
                        (any (not $alt), (has "experimental-zvfbfa"),
                             (has "experimental-zvfofp8min"),
                             (has "xsfvfbfexp16e"))),
                   (text "e", $sew, (when $alt, "alt"), ", ", $lmul, ", ", $tail, ", ", $mask),
                   $whole)>;

defvar Widening = (slice $whole, 10, 9);
def : Prints<["printXSfmmVType"],
             (text "e", $sew, (when $alt, "alt"), ", w", (shl 1, (sub Widening, 1)))> {
  let InAliasesIf = (all Widening, (le (shl $sew, Widening), 128), (not $lmul), (not $tail),
                         (not $mask));
}

//--- Pushing and popping

def SavedRegisters : NameList<["{ra}", "{ra, s0}"]
                                # !foreach(last, [1, 2, 3, 4, 5, 6, 7, 8, 9, 11],
                                           "{ra, s0-s" # last # "}"),
                              first = 4>;
defvar InBaseE = Only<(any (not (has "e")), (le $x, 6))>;
def : Reads<["decodeZcmpRlist"], [Range<4, 15>, InBaseE]>;
def : Reads<["decodeXqccmpRlistS0"], [Range<5, 15>, InBaseE]>;
def : Prints<["printRegList", "printRlist"], (text $value)> { let Names = SavedRegisters; }

// Assembly shows the whole frame, which is the field plus the room for the saved registers.
defvar SavedCount = (sub $rlist, (when (eq $rlist, 15), 2, 3));
defvar SavedBytes = (and (add (mul SavedCount, (when (has "64bit"), 8, 4)), 15), -16);
defvar WholeFrame = Step<(add $x, SavedBytes), (sub $x, SavedBytes), (le 4, $rlist)>;
let DependsOn = "64bit" in {
  def : Prints<["printStackAdj"], (text $value), [WholeFrame]>;
  def : Prints<["printNegStackAdj"], (text $value), [WholeFrame, Scale<-1>]>;
}

//--- What instructions do, where the description does not say

// Either of ra and t0 may hold a return address.
def : JumpsAndLinks<["JAL"], calls = (ne $rd, 0)>;
def : JumpsAndLinks<["JALR"], calls = (ne $rd, 0), returns = (eq $rs1, 1, 5)>;
def : JumpsAndLinks<["C_JR"], calls = Never, returns = (eq $rs1, 1, 5)>;
def : JumpsAndLinks<["cm.jt", "qc.e.j"], calls = Never>;
def : JumpsAndLinks<["cm.jalt", "qc.e.jal"], calls = Always> { let Defs = [Unnamed<"X1">]; }

def : UsesMemory<["cm.jt", "cm.jalt"], loads = true>;
def : UsesMemory<["cbo.clean", "cbo.flush", "cbo.inval", "prefetch.*", "mips.pref"]>;

def : Behaviour<["vl*ff.v"]> { let Defs = [Unnamed<"VL">]; }
def : Behaviour<["vslideup.*", "nds.vd4dot*"]> { let Updates = ["vd"]; }
def : Behaviour<["nds.*gp"]> { let Uses = [Unnamed<"X3">]; }

// The list of 15 has both s10 and s11.
defvar Frame = [Unnamed<"X2">, Unnamed<"X1">]
               # !foreach(i, !range(12), Unnamed<"X" # !add(i, !if(!lt(i, 2), 8, 16)),
                                                 (le !if(!eq(i, 11), 15, !add(i, 5)), $rlist)>);
def : Behaviour<["*cm.push", "*cm.pushfp"]> { let Uses = Frame; }
def : Behaviour<["*cm.pop", "*cm.popret"]> { let Defs = Frame; }
def : Behaviour<["*cm.popretz"]> { let Defs = Frame # [Unnamed<"X10">]; }

//--- Before LLVM 22

def : Reads<["decodeZcmpSpimm"]>;
def : Reads<["immzero"]> { let Implied = 0; }
def : Reads<["TH_LWD.const3or4", "TH_LWUD.const3or4", "TH_SWD.const3or4"]> { let Implied = 3; }
def : Reads<["TH_LDD.const3or4", "TH_SDD.const3or4"]> { let Implied = 4; }
def : Packs<["decodeRegReg"], [Part<"index", 4, 0, register_class = "GPR">,
                               Part<"base", 9, 5, register_class = "GPR">]> {
  let Text = (text $index, "(", $base, ")");
}

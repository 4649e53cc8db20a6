include "tablewright/Meanings.td"

def : Machine {
  let RegisterPrefix = "%";
  let Namespaces = ["", "Narrow"];
  let Length = (when (slice $start, 7, 7), 4, 2);
  let PrintsUncompressed = true;
  let AbsentUnlessChosen = ["dense"];
}

def : Prints<["printOperand"], (text $value)>;
foreach n = [4, 16, 24] in
  def : Reads<["decodeSigned<" # n # ">"], [Signed<n>]>;
def : Reads<["decodeCount"], [Bias<1>, Except<[3]>, Only<(le $x, (when (lacks "wide"), 8, 16))>]>;
def : Reads<["decodeSize"], [OneOf<[1, 2, 4, -8]>]>;
def : Reads<["decodeOffset"], [UpOrDown<7>, Scale<3>]> { let From = Origin<4, 4>; }
def : Prints<["printFar"], (text $value), [Scale<256>]> { let From = Page<256>; }

// That many ones.
def : Reads<["decodeMask"], [Range<1, 63>, Step<(sub (shl 1, $x), 1), (width $x)>]>;
def : Prints<["printHex"], (text "0x", (hex $value, 4))>;

def Ports : NamesIn<"Port", (all $Requires)> { let IsLowerCase = true; }
def : Prints<["printPort"], (named Ports, $value, (text "p", (dec $value, 3)))> {
  let Names = Ports;
}
def : Prints<["printFlags"], (text "{", SetText<[3, 0, 1], ["n", "c", "z"], "|">.Text, "}")>;
def Fractions : NameList<["0.5", "1.0", "2.0", "-1.5"]>;
def : Means<["printFraction"], [Only<(known Fractions, $x)>], (text $value)> {
  let Names = Fractions;
}

def Way : NameList<["up", "down"]>;
def : Packs<["decodeIndexed"],
            [Part<"offset", 2, 0, [Scale<2>]>, Part<"base", 7, 4, register_class = "GPR">,
             Part<"way", 3, 3, names = Way, is_optional = true>]>;
def : Prints<["printIndexed"], (text $offset, "(", $base, ") ", $way)>;

def : Meaning<["encodeSaved"]> { let Registers = InClassOrder; }
def : Prints<["printPair"], (text (part $value, 0), ":", (part $value, 1), "/", (count $value))>;

def : InstructionDecoder<["decodeSwap"], (ne $a, $b)>;
def : Spelling<["SWAP"], (is $b, "R0", "High"), (text "take ", $a)>;

def : PostEncoder<["densify"]> {
  let Feature = "dense";
  let Layout = "31-16 15-0";
  let Inst{31...16} = { Word{15...8}, 0b11111111 };
  let Inst{15...8} = 0;
}

// What Wren's operands mean. The folder `assembler` says the same in C++, for LLVM's tools.
// Tablewright finds this file by the target's name, and llvm-tblgen never reads it.

include "tablewright/Meanings.td"

def : Prints<["printOperand"], (text $value)>;
def : Reads<["decodeSigned<16>"], [Signed<16>]>;

foreach n = [16, 20] in
  def : Reads<["decodeDistance<" # n # ">"], [Signed<n>, Scale<4>]> { let From = PC; }

def : Prints<["printAddress"],
             (text "[", $first,
                   (when (lt $second, 0), (text " - ", (sub 0, $second)),
                                          (when $second, (text " + ", $second))),
                   "]")>;

def : Machine { let AddressWidth = (add 32); }

// Whether these two call depends on where the next instruction's address goes.
def : JumpsAndLinks<["JAL"], calls = (ne $rd, 0)>;
def : JumpsAndLinks<["JALR"], calls = (ne $rd, 0), returns = (is $ra, "LR")>;

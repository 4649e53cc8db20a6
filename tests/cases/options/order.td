// ARGS: -gen-opt-parser-defs
// EXPECT: reference
// Longer names first, case last, and then prefixes and kinds. Each `one` ties with its `two`, and
// there are enough of them for `std::sort` to move some.
include "llvm/Option/OptParser.td"

def lower : Flag<["-"], "o">;
def upper : Flag<["-"], "O">;
def longer : Flag<["-"], "Os">;
def joined : Joined<["-"], "o">;
def dashes : Flag<["--"], "o">;
foreach i = 0...19 in {
  def one#i : Flag<["-"], "tie"#i>;
  def two#i : Flag<["-", "/"], "tie"#i>;
}

// EXPECTED

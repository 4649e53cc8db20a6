// Tests in brackets, fixed values, and tied inputs that have arguments.
// ARGS: -gen-compress-inst-emitter
// EXPECT: reference
include "inputs/short_forms.td"

let Size = 4, Constraints = "$a = $d" in
  def MAC : Op<"mac $d, $x", (outs Reg:$d), (ins Reg:$x, Reg:$a)>;
let Size = 2 in {
  def CLEAR : Op<"clear $d", (outs Reg:$d)>;
  def MAC_SHORT : Op<"macs $d, $x", (outs Reg:$d), (ins Reg:$x)>;
}
let Size = 2, Constraints = "$a = $d" in
  def INC : Op<"inc $d", (outs Reg:$d), (ins Reg:$a)>;
def : CompressPat<(ADD Reg:$d, Reg:$d, 1), (INC Reg:$d, Reg:$d)>;
def : CompressPat<(ADD Reg:$d, R0, 0), (CLEAR Reg:$d), [HasFast]>;
def : CompressPat<(MAC Reg:$d, Reg:$x, Reg:$d), (MAC_SHORT Reg:$d, Reg:$x)>;

// EXPECTED

// COMMAND: check $FILE -I $ROOT/tests/cases/inputs --except build
include "words.td"

def Tied : Word<(ins Four:$a)> {
  let OutOperandList = (outs Four:$result);
  let Constraints = "$a = $result";
  let Inst = {0b000000, a};
}
def OneRegister : Fixed<0x10, (ins OnlyR0:$x)>;
def Constant : Fixed<0x20, (ins Four:$a)> { let a = 2; }
def Implied : Fixed<0x30, (ins Four:$x)> { bits<0> x; }
def OwnEncoder : Fixed<0x40, (ins scaled:$x)>;
def OwnDecoder : Word<(ins Four:$x)> { let Inst{7-4} = 5; let DecoderMethod = "decode"; }
def Finished : Word<(ins Four:$x)> { let Inst{7-4} = 6; let PostEncoderMethod = "finish"; }
def Whole : Word<(ins mem:$a)> { let Inst = {0b011100, a}; }
def Narrower : Op<(outs), (ins)> { let Size = 1; bits<16> Inst; let Inst{7-0} = 0x80; }

// EXPECTED
// out: 9 encodings checked: 0 conflicts, 0 overlaps, 0 cases of unset bits, 0 cases of unencoded operands
// out: no_false_omissions.td: 0 errors, 0 warnings (5 jobs of its build tried)

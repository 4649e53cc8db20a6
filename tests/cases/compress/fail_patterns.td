// ARGS: -gen-compress-inst-emitter -asmwriternum=1
include "../inputs/printed.td"

def Narrow : Op<(outs Low:$d), (ins), "narrow $d", 2>;
def Pointer : Op<(outs ByMode:$d), (ins), "pointer $d", 2>;
let Constraints = "$d = $a,$e = $b" in
  def Swap : Op<(outs Reg:$d, Reg:$e), (ins Reg:$a, Reg:$b), "swap $d, $e">;

def P01 : CompressPat<(Bump Reg:$d, 1), (AddImm Reg:$d, Reg:$d, 1)>;
def P02 : CompressPat<(Reg), (Narrow R0)>;
def P03 : CompressPat<(Add R0, R0), (Narrow R0)>;
def P04 : CompressPat<(Add R0, R0, 1), (Narrow R0)>;
def P05 : CompressPat<(Add R0, R0, R0), (Narrow R3)>;
def P06 : CompressPat<(Add Reg:$d, R0, R0), (Narrow Reg:$d)>;
def P07 : CompressPat<(Add Reg:$d, R0, R0), (Narrow Low:$d)>;
def P08 : CompressPat<(Add Low:$d, Low:$a, R0), (Narrow Low:$d)>;
def P09 : CompressPat<(Add R0, R0, R0), (Narrow Low)>;
def P10 : CompressPat<(Add R0, R0, R0), (Pointer R0)>;
def P11 : CompressPat<(Swap R0, R1), (Narrow R0)>;

// EXPECTED
// err: fail_patterns.td:9:5: error: this compression pattern saves nothing: 'Bump' has 2 bytes, and 'AddImm' has 4 [compress-not-shorter]
// err: def P01 : CompressPat<(Bump Reg:$d, 1), (AddImm Reg:$d, Reg:$d, 1)>;
// err:     ^
// err: fail_patterns.td:10:5: error: this compression pattern names Reg, which is no instruction [compress-not-an-instruction]
// err: def P02 : CompressPat<(Reg), (Narrow R0)>;
// err:     ^
// err: fail_patterns.td:11:5: error: this compression pattern gives 'Add' 2 operands, where it takes 3: one for each machine operand that is not tied [compress-operand-count]
// err: def P03 : CompressPat<(Add R0, R0), (Narrow R0)>;
// err:     ^
// err: fail_patterns.td:12:5: error: this compression pattern gives 'Add' 1 for an operand of type 'Reg' [compress-operand-type]
// err: def P04 : CompressPat<(Add R0, R0, 1), (Narrow R0)>;
// err:     ^
// err: fail_patterns.td:13:5: error: this compression pattern gives 'Narrow' R3 for an operand of type 'Low' [compress-operand-type]
// err: def P05 : CompressPat<(Add R0, R0, R0), (Narrow R3)>;
// err:     ^
// err: fail_patterns.td:14:5: error: this compression pattern gives 'Narrow' Reg for an operand of type 'Low' [compress-operand-type]
// err: def P06 : CompressPat<(Add Reg:$d, R0, R0), (Narrow Reg:$d)>;
// err:     ^
// err: fail_patterns.td:15:5: error: this compression pattern gives '$d' two types, 'Reg' and 'Low' [compress-operand-types]
// err: def P07 : CompressPat<(Add Reg:$d, R0, R0), (Narrow Low:$d)>;
// err:     ^
// err: fail_patterns.td:16:5: error: this compression pattern has '$a' on one side only: 'Narrow' lacks it [compress-unmatched-operand]
// err: def P08 : CompressPat<(Add Low:$d, Low:$a, R0), (Narrow Low:$d)>;
// err:     ^
// err: fail_patterns.td:17:5: error: this compression pattern has 'Low' without a ':$name' [compress-unmatched-operand]
// err: def P09 : CompressPat<(Add R0, R0, R0), (Narrow Low)>;
// err:     ^
// err: fail_patterns.td:18:5: error: this compression pattern gives 'R0' for an operand whose registers depend on the hardware mode [compress-class-by-mode]
// err: def P10 : CompressPat<(Add R0, R0, R0), (Pointer R0)>;
// err:     ^
// err: ../inputs/printed.td:16:5: note: 'ByMode' is defined here
// err: def ByMode : RegClassByHwMode<[DefaultMode, Wide], [Low, Reg]>;
// err:     ^
// err: fail_patterns.td:19:5: error: this compression pattern starts from 'Swap', which has more than one tied input [compress-several-ties]
// err: def P11 : CompressPat<(Swap R0, R1), (Narrow R0)>;
// err:     ^
// err: Included from fail_patterns.td:2:
// err: ../inputs/printed.td:5:5: error: 'Other' must set 'PassSubtarget', since a printer needs the subtarget to uncompress an instruction [writer-without-subtarget]
// err: def Other : AsmWriter { let AsmWriterClassName = "OtherPrinter"; let Variant = 1; }
// err:     ^

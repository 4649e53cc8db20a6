// A target with two syntaxes, for cases about printing and compression.
include "llvm/Target/Target.td"

def Plain : AsmWriter { let PassSubtarget = 1; }
def Other : AsmWriter { let AsmWriterClassName = "OtherPrinter"; let Variant = 1; }
def InkInfo : InstrInfo;
def Ink : Target { let InstructionSet = InkInfo; let AssemblyWriters = [Plain, Other]; }

let Namespace = "Ink" in
  foreach i = 0...3 in
    def R#i : Register<"r"#i>;
def Reg : RegisterClass<"Ink", [i32], 32, (sequence "R%u", 0, 3)>;
def Low : RegisterClass<"Ink", [i32], 32, (add R0, R1)>;
def Named : RegisterOperand<Reg, "printNamed">;
def Wide : HwMode<[]>;
def ByMode : RegClassByHwMode<[DefaultMode, Wide], [Low, Reg]>;

class Bounded<int width> : Operand<i32>, ImmLeaf<i32, "return isInt<" # width # ">(Imm);"> {
  let MCOperandPredicate = "return isInt<" # width # ">(MCOp.getImm());";
}
def small : Bounded<4>;
def large : Bounded<16>;
def target : Operand<i32> { let OperandType = "OPERAND_PCREL"; let PrintMethod = "printTarget"; }
def mem : Operand<i32> { let MIOperandInfo = (ops Reg, large); let PrintMethod = "printMem"; }

foreach name = ["A", "B", "C"] in
  def Feature#name : SubtargetFeature<name, "Has"#name, "true", name>;
class Needs<dag condition> : Predicate<"true">, AssemblerPredicate<condition>;

class Op<dag outputs, dag inputs, string text, int size = 4> : Instruction {
  let Namespace = "Ink";
  let OutOperandList = outputs;
  let InOperandList = inputs;
  let AsmString = text;
  let Size = size;
}

def Add : Op<(outs Reg:$d), (ins Reg:$a, Reg:$b), "add{|l}\t{$d, $a, $b|$b, $a, $d}">;
def AddImm : Op<(outs Reg:$d), (ins Reg:$a, large:$i), "addi\t$d, $a, $i">;
def Load : Op<(outs Reg:$d), (ins mem:$m), "load\t$d, $m">;
def Branch : Op<(outs), (ins Named:$r, target:$to), "br\t$r, $to">;
let Constraints = "$d = $a" in
  def Bump : Op<(outs Reg:$d), (ins Reg:$a, small:$i), "bump\t$d, $i", 2>;

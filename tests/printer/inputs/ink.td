// Aliases and short forms for printer_test.cpp. With -DCONDITIONS it has those that the test
// writes. With -DONE_ALIAS it has only an alias without conditions, and with -DNO_ALIASES none.
include "../../cases/inputs/printed.td"

defm : RemapAllTargetPseudoPointerOperands<Reg>;

def Halt : Op<(outs), (ins), "halt">;
def Odd : Op<(outs), (ins), "odd{\\|\\{a\\}|\\}} \\\\{b|c} $${d|e}">;
def Pair : Op<(outs), (ins small:$a, small:$b), "pair $a, $b">;
def Move : Op<(outs ByMode:$d), (ins Reg:$a), "move $d, $a">;

#ifndef NO_ALIASES
def : InstAlias<"stop", (Halt)>;
#ifndef ONE_ALIAS
// Of equal conditions, the highest priority wins, unless it is shared.
def : InstAlias<"copy $d, $a", (AddImm Reg:$d, Reg:$a, 0), 1>;
def : InstAlias<"same $d, $a", (AddImm Reg:$d, Reg:$a, 0), 1>;
def : InstAlias<"mv $d, $a", (AddImm Reg:$d, Reg:$a, 0), 5>;
def : InstAlias<"next $d, $a", (AddImm Reg:$d, Reg:$a, 1), 2>;
def : InstAlias<"succ $d, $a", (AddImm Reg:$d, Reg:$a, 1), 2>;
def : InstAlias<"incr $d, $a", (AddImm Reg:$d, Reg:$a, 1), 1>;

def : InstAlias<"double $d", (Add Reg:$d, Reg:$d, Reg:$d)>;
def : InstAlias<"{clear $d|}", (Add Reg:$d, R0, R0)>;
def : InstAlias<"near $d, ${i}a", (Load Reg:$d, (mem R3, small:$i))>;
def : InstAlias<"touch$m", (Load R0, mem:$m)>;
def : InstAlias<"jump $to", (Branch R0, target:$to)>;

// The address goes to a method only for a type that is relative to it, as in an instruction.
def absolute : Operand<i32> { let PrintMethod = "printTarget"; }
def relative : Operand<i32> { let OperandType = "OPERAND_PCREL"; }
def foreign : Operand<i32> {
  let OperandNamespace = "Own";
  let OperandType = "OPERAND_PCREL";
  let PrintMethod = "printTarget";
}
def : InstAlias<"go $to", (Branch R1, absolute:$to)>;
def : InstAlias<"hop $to", (Branch R2, relative:$to)>;
def : InstAlias<"leap $to", (Branch R3, foreign:$to)>;

#ifdef CONDITIONS
def : InstAlias<"zero $d", (Move ByMode:$d, R0)>;
#endif
#endif
#endif

let Constraints = "$d = $acc" in {
  def Mac : Op<(outs Reg:$d), (ins Reg:$acc, Reg:$a, Reg:$b), "mac $d, $a, $b">;
  def Square : Op<(outs Reg:$d), (ins Reg:$acc, Reg:$a), "sqa $d, $a", 2>;
}
def : CompressPat<(Mac Reg:$d, Reg:$a, Reg:$a), (Square Reg:$d, Reg:$a)>;

// The tied operand is not the short form's first.
def Gather : Op<(outs), (ins Reg:$a, Reg:$d), "gather $a, $d", 2>;
def : CompressPat<(Mac Reg:$d, Reg:$a, R3), (Gather Reg:$a, Reg:$d)>;

def Or : Op<(outs Reg:$d), (ins Reg:$a, Reg:$b), "or $d, $a, $b", 2>;
def : CompressPat<(AddImm Reg:$d, Reg:$a, 0), (Or Reg:$d, Reg:$a, Reg:$a)>;

def Twin : Op<(outs), (ins small:$a), "twin $a", 2>;
def : CompressPat<(Pair small:$a, small:$a), (Twin small:$a)>;

// The short form takes fewer registers than the pattern names.
def AnyOperand : RegisterOperand<Reg>;
def LowOperand : RegisterOperand<Low>;
def Push : Op<(outs), (ins AnyOperand:$a), "push $a">;
def PushLow : Op<(outs), (ins LowOperand:$a), "pushl $a", 2>;
def : CompressPat<(Push AnyOperand:$a), (PushLow AnyOperand:$a)>;

def Hint : Op<(outs), (ins Reg:$a), "hint $a">;
def Rest : Op<(outs), (ins), "rest", 2>;
let isCompressOnly = true in
  def : CompressPat<(Hint Low), (Rest)>;

// Under its condition, the instruction is printed as "yes" and compressed.
multiclass Test<dag condition> {
  def "" : Op<(outs), (ins), "no">;
  def Holds : Needs<condition>;
  def : InstAlias<"yes", (!cast<Instruction>(NAME))>, Requires<[!cast<Predicate>(NAME # "Holds")]>;
  let isCompressOnly = true in
    def : CompressPat<(!cast<Instruction>(NAME)), (Rest), [!cast<Predicate>(NAME # "Holds")]>;
}
#ifdef CONDITIONS
include "conditions.td"
#endif

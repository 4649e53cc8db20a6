// One-byte instructions for `tablewright check`.
include "tiny.td"

def Fast : SubtargetFeature<"fast", "Fast", "true", "">;
def Faster : SubtargetFeature<"faster", "Faster", "true", "", [Fast]>;
def IsFast : Predicate<"">, AssemblerPredicate<(all_of Fast)>;
def IsFaster : Predicate<"">, AssemblerPredicate<(all_of Faster)>;
def IsSlow : Predicate<"">, AssemblerPredicate<(not Fast)>;

let Namespace = "Tiny" in foreach i = 0...3 in def R#i : Register<"r"#i> { let HWEncoding = i; }
def Four : RegisterClass<"Tiny", [i32], 32, (sequence "R%u", 0, 3)>;
def NotR0 : RegisterClass<"Tiny", [i32], 32, (sub Four, R0)>;
def OnlyR0 : RegisterClass<"Tiny", [i32], 32, (add R0)>;

class Word<dag inputs = (ins)> : Op<(outs), inputs> {
  let Size = 1;
  bits<8> Inst;
  bits<2> a;
  bits<2> b;
}
class Fixed<bits<8> word, dag inputs = (ins)> : Word<inputs> { let Inst = word; }
class Variant<bits<8> word> : InstructionEncoding {
  let Size = 1;
  bits<8> Inst = word;
}

// `Left<n>` and `Right<n>` share the word 0xn0.
class Left<bits<4> high, DAGOperand type = Four> : Word<(ins type:$a)> {
  let Inst = {high, a, 0b00};
}
class Right<bits<4> high> : Word<(ins Four:$a)> { let Inst = {high, 0b00, a}; }

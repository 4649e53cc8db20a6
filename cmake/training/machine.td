// An invented machine, on which the front end runs to give the compiler a profile. It means nothing.
// It uses the language in about the proportions of a real description: mostly classes, multiclasses
// and lets, with a layer of types that is computed by list operators.
#ifndef MACHINE_TD
#define MACHINE_TD

include "types.td"

class Marker;
def outputs : Marker;
def inputs : Marker;
def assign : Marker;

class Feature<string test> { code Test = test; }
def HasVectors : Feature<"Machine.hasVectors()">;
def HasMasks : Feature<[{ Machine.hasVectors() && !Machine.isSmall() }]>;

class Cost<int cycles = 1> { int Cycles = cycles; }
foreach kind = ["Read", "Write"] in
  foreach lanes = [1, 2, 4, 8] in
    def kind # "Lanes" # lanes : Cost<!logtwo(lanes)>;

class Register<string name, bits<16> number, list<Register> parts = []> {
  string Name = name;
  bits<16> Number = number;
  list<Register> Parts = parts;
}
let Parts = []<Register> in {
  foreach i = 0...15 in def R#i : Register<"r" # i, i>;
}
foreach i = !range(0, 16, 2) in
  def Pair#i : Register<"p" # i, !srl(i, 1),
                        [!cast<Register>("R" # i), !cast<Register>("R" # !add(i, 1))]>;

class Bank<Shape shape, dag members> {
  Shape Holds = shape;
  dag Members = members;
  int Size = shape.Width;
}
def Scalars : Bank<Int32, (inputs R0, R1, R2, R3, R4, R5, R6, R7, R8, R9, R10, R11)>;
def Vectors : Bank<Int32x4, (inputs Pair0, Pair2, Pair4, Pair6)>;

class Form<bits<5> value> { bits<5> Value = value; }
def Plain : Form<0>;
def Masked : Form<0b00011>;
def Stored : Form<0x1C>;

/* Most of an instruction's fields are never touched again. */
class Instruction<dag outs, dag ins, string text, list<dag> pattern = []> {
  field bits<32> Word;
  field bits<32> Ignored = 0;
  bits<64> Flags = 0;
  dag Outs = outs;
  dag Ins = ins;
  string Text = text;
  list<dag> Pattern = pattern;
  list<Feature> Needs = [];
  list<Feature> AlsoNeeds = [];
  list<Feature> AllNeeds = Needs # AlsoNeeds;
  list<Register> Reads = [];
  list<Register> Writes = [];
  list<Cost> Costs = ?;
  string Space = "Machine";
  string Ties = "";
  string Decoder = "";
  int Bytes = 4;
  int Priority = 0;
  bit Branches = false;
  bit Calls = false;
  bit Returns = false;
  bit Loads = ?;
  bit Stores = ?;
  bit Commutes = false;
  bit IsPseudo = false;
  bit IsCheap = false;
  bit Traps = false;
  bit Rounds = false;
  bit UsesMask = false;
  bit IsWide = false;
  bits<3> Group = 0;
  bits<2> Policy = 0;
  Form Layout = Plain;
  bits<5> LayoutBits = Layout.Value;
  bit NeedsCare = !or(Traps, !and(IsWide, !not(IsCheap)));

  let Flags{4-0} = LayoutBits;
  let Flags{7-5} = Group;
  let Flags{9...8} = Policy;
  let Flags{10} = Rounds;
  let Flags{11} = UsesMask;
  let Flags{12} = IsWide;
  let Flags{13} = NeedsCare;
  let Flags{14} = !eq(Layout, Stored);
  let Flags{40} = IsCheap;
}

class Timed<list<string> names> {
  list<Cost> Costs = !foreach(name, names, !cast<Cost>(name));
}

class ThreeRegisters<bits<7> opcode, bits<2> size, Bank bank, string name, list<dag> pattern>
    : Instruction<(outputs bank:$to), (inputs bank:$left, bank:$right),
                  name # "\t$to, $left, $right", pattern> {
  bits<5> to;
  bits<5> left;
  bits<5> right;
  let Word{31-25} = opcode;
  let Word{24-23} = size;
  let Word{22} = opcode{0};
  let Word{21-15} = {0, 1, size, 0b101};
  let Word{14-10} = right;
  let Word{9-5} = left;
  let Word{4-0} = to;
}

class Related<string name> {
  defvar endings = [["_Mask", ""], ["_Wide", ""], ["_Tied", ""], ["Pseudo", ""], ["_8", "_4"]];
  string Base = !foldl(name, endings, rest, ending, !subst(ending[0], ending[1], rest));
}

class Rule<dag from, dag to> {
  dag From = from;
  list<dag> To = [to];
  list<Feature> Needs = [];
  int Priority = 0;
}

multiclass Sized<bits<7> opcode, string name, Operation operation, Shape shape, bit commutes> {
  defvar lanes = "Lanes" # shape.Lanes;
  let Loads = false, Reads = [R15], Group = 5, Commutes = commutes, IsWide = !gt(shape.Width, 64) in {
    def "" : ThreeRegisters<opcode, !logtwo(shape.Lanes), Vectors, name # "." # shape.Suffix,
                            [(assign (shape Vectors:$to),
                                     (operation (shape Vectors:$left), (shape Vectors:$right)))]>,
             Timed<["Write" # lanes, "Read" # lanes]>;
    let UsesMask = true, Layout = Masked, AlsoNeeds = [HasMasks] in
    def _Mask : ThreeRegisters<!or(opcode, 0x40), 3, Vectors, !strconcat(name, ".m"), []>,
                Related<NAME # "_Mask"> {
      let Ins = !con((inputs Scalars:$mask), (inputs Vectors:$left, Vectors:$right));
      let Ties = !if(commutes, "", "$to = $left");
    }
  }
  def : Rule<(shape (operation (shape Vectors:$a), (operation Vectors:$b, (Int32 0)))),
             (!cast<Instruction>(NAME) Vectors:$a, $b)>;
  if !ge(shape.Lanes, 4) then {
    def : Rule<(operation Scalars:$a, (shape -1)), (!cast<Instruction>(NAME # "_Mask") R0, $a, $a)>;
  }
}

multiclass AllSizes<bits<7> opcode, string name, Operation operation, bit commutes = false> {
  foreach shape = [Int32, Int32x2, Int32x4, Real16x8] in
    let Needs = !if(shape.IsReal, [HasVectors, HasMasks], [HasVectors]) in
      defm "_" # !toupper(shape.Suffix) : Sized<opcode, name, operation, shape, commutes>;
}

foreach unit = 0...3 in {
  let Priority = 2 in {
    defm Add#unit : AllSizes<!add(unit, 0b0000100), "add" # unit, op_add, true>;
    defm Subtract#unit : AllSizes<!add(unit, 0b0001000), "sub" # unit, op_subtract>;
  }
}
defm Add : AllSizes<0b0000001, "add", op_add, true>;
defm Subtract : AllSizes<0b0000010, "sub", op_subtract>;
defm Multiply : AllSizes<0b0000011, "mul", op_multiply, commutes = true>;
let Priority = -1 in
  defm Divide : AllSizes<0x21, "div", op_divide>;

// Written out, as half of a real description is.
def Nothing : Instruction<(outputs), (inputs), "nothing"> { let Word = 0xFFFF0000; }
def Move : ThreeRegisters<0x10, 0b00, Scalars, "move", [(assign Scalars:$to, Scalars:$left)]>;
def Jump : Instruction<(outputs), (inputs Scalars:$target), "jump $target"> {
  bits<26> target;
  let Word{31-26} = 0b111000;
  let Word{25-0} = target;
  let Branches = true;
}
def Store : ThreeRegisters<0x11, 0b10, Scalars, "store", []>, Timed<["WriteLanes1"]> {
  let Layout = Stored;
  let Stores = true;
  let Writes = [R14, R15];
}
def : Rule<(op_add (Int32 Scalars:$a), (op_multiply (Int32 Scalars:$b), (Int32 2))),
           (Add_I32 Scalars:$a, (Add_I32 Scalars:$b, Scalars:$b))>;
def : Rule<(op_subtract (Int32x4 Vectors:$a), (Int32x4 Vectors:$a)), (Move R0, R0)>;
def : Rule<(Real16x8 (op_select Scalars:$test, Vectors:$a, Vectors:$b)),
           (Divide_F16X8_Mask Scalars:$test, Vectors:$a, Vectors:$b)> { let Priority = 10; }

#endif  // MACHINE_TD

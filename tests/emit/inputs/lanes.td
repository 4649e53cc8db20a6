// Registers in which lanes move in every way: by one rotation, by several, and around the top.
include "llvm/Target/Target.td"

def LanesInfo : InstrInfo;
def Lanes : Target { let InstructionSet = LanesInfo; }

let Namespace = "Lanes" in {
  // Lanes go by name, so those of a row's four cells are neither in order nor evenly spaced.
  def c : SubRegIndex<32, 0>;
  def h : SubRegIndex<32, 32>;
  def a : SubRegIndex<32, 64>;
  def z : SubRegIndex<32, 96>;
  def top : SubRegIndex<128, 0>;
  def bottom : SubRegIndex<128, 128>;
  foreach i = 0...15 in def C#i : Register<"c"#i>;
}

def Cells : RegisterClass<"Lanes", [i32], 32, (sequence "C%u", 0, 15)>;
def Pair : RegisterTuples<[c, h], [(add Cells), (shl Cells, 1)]>;
def Row : RegisterTuples<[c, h, a, z], !foreach(i, [0, 1, 2, 3], (decimate (shl Cells, i), 4))>;
def Block : RegisterTuples<[top, bottom], [(add Row), (shl Row, 1)]>;
def Pairs : RegisterClass<"Lanes", [i64], 32, (add Pair)>;
def Rows : RegisterClass<"Lanes", [v4i32], 32, (add Row)>;
def Blocks : RegisterClass<"Lanes", [v8i32], 32, (add Block)>;

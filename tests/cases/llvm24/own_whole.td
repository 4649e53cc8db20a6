// ARGS: -gen-register-info
// SHOW: // One bit for each class
// DIFFERS: the reference says that indices lead to Inner from classes whose members lack them.
// Inner holds the artificial parts of its own members, and so is among its own wholes. Those parts,
// and B, have no core, so no index leads on through them.
include "llvm/Target/Target.td"

def BankInfo : InstrInfo;
def Bank : Target { let InstructionSet = BankInfo; }

let Namespace = "Bank" in {
  def core : SubRegIndex<-1, -1>;
  def left : SubRegIndex<-1, -1>;
  def right : SubRegIndex<-1, -1>;
  def right_core : SubRegIndex<-1, -1> { let ComposedOf = [right, core]; }
  def right_core_core : SubRegIndex<-1, -1> { let ComposedOf = [right_core, core]; }
  let SubRegIndices = [core] in foreach n = [0, 1] in {
    def A#n : Register<"a"> { let isArtificial = true; let SubRegIndices = []; }
    def P#n : RegisterWithSubRegs<"p", [!cast<Register>("A"#n)]>;
    def M#n : RegisterWithSubRegs<"m", [!cast<Register>("P"#n)]>;
  }
  def B : Register<"b"> { let isArtificial = true; }
  def V : RegisterWithSubRegs<"v", [B]> { let SubRegIndices = [right]; }
  def W : RegisterWithSubRegs<"w", [M0, M1]> { let SubRegIndices = [left, right]; }
}
def Pairs : RegisterClass<"Bank", [i64], 64, (add W)>;
let isAllocatable = false in {
  def Halves : RegisterClass<"Bank", [i32], 32, (add M0, M1, B)>;
  def Inner : RegisterClass<"Bank", [i32], 32, (add P0, P1, A0, A1)>;
  def Singles : RegisterClass<"Bank", [i64], 64, (add V)>;
}

// EXPECTED
// out:   // One bit for each class: the sub-classes, and then those that each index leads here from.
// out:   {
// out:     // Inner
// out:     0x00000001,
// out:     // core
// out:     0x00000007,
// out:     // right_core
// out:     0x00000004,
// out:     // right_core_core
// out:     0x00000004,
// out:     // core_then_core
// out:     0x00000006,
// out:     // Halves
// out:     0x00000002,
// out:     // left
// out:     0x00000004,
// out:     // right
// out:     0x0000000c,
// out:     // Pairs
// out:     0x00000004,
// out:     // Singles
// out:     0x00000008,
// out:   },
// out:   // Those indices.
// out:   {
// out:     /* 0 */ 2, 3, 0,
// out:     /* 3 */ 1, 4, 5, 6, 0,
// out:   },
// out:   // The super-classes.
// out:   {
// out:     // Inner
// out:     // Halves
// out:     // Pairs
// out:     // Singles
// out:   }
// out: };

// ARGS: -gen-register-info
// Three units in a ring of pairs have no order in which each pair is adjacent.
include "llvm/Target/Target.td"

def BankInfo : InstrInfo;
def Bank : Target {
  let InstructionSet = BankInfo;
  bit RegistersAreIntervals = true;
}

let Namespace = "Bank" in {
  def lo : SubRegIndex<32>;
  def hi : SubRegIndex<32, 32>;
  foreach i = 0...2 in def R#i : Register<"">;
  let SubRegIndices = [lo, hi] in {
    def P0 : RegisterWithSubRegs<"p0", [R0, R1]>;
    def P1 : RegisterWithSubRegs<"p1", [R1, R2]>;
    def P2 : RegisterWithSubRegs<"p2", [R2, R0]>;
  }
}
def Words : RegisterClass<"Bank", [i32], 32, (add R0, R1, R2)>;

// EXPECTED
// err: fail_register_units.td:16:9: error: 'RegistersAreIntervals' is on, but the units of 'P0' cannot be made consecutive without parting those of another register [units-not-interval]
// err:     def P0 : RegisterWithSubRegs<"p0", [R0, R1]>;
// err:         ^

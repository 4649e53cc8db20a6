// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// SHOW: RegClassID = 0
// SHOW: RCWeightTable[] =
// The top half of each register is artificial, so it adds no weight. The last class is artificial
// too, and so Full is never tried against Left_and_Right: that sub-class gets a longer name.
include "bank.td"

def lo : Index<16>;
def hi : Index<16, 16>;
foreach i = 0...3 in {
  def L#i : Reg;
  def H#i : Reg { let isArtificial = true; }
  def R#i : Whole<[lo, hi], [!cast<Register>("L"#i), !cast<Register>("H"#i)]>;
}
def Full : Class<i32, (sequence "R%u", 0, 3)>;
def Left : Class<i16, (add L0, L1)>;
def Right : Class<i16, (add L1, L2)>;
def Tops : Class<i16, (sequence "H%u", 0, 3)> { let isAllocatable = false; }

// EXPECTED
// out:   TopsRegClassID = 0,
// out:   LeftRegClassID = 1,
// out:   RightRegClassID = 2,
// out:   Left_and_RightRegClassID = 3,
// out:   FullRegClassID = 4,
// out:   Full_with_lo_in_LeftRegClassID = 5,
// out:   Full_with_lo_in_RightRegClassID = 6,
// out:   Full_with_lo_in_Left_and_Full_with_lo_in_RightRegClassID = 7,
// out: };
// out:   static const RegClassWeight RCWeightTable[] = {
// out:     {0, 0}, // Tops
// out:     {1, 2}, // Left
// out:     {1, 2}, // Right
// out:     {1, 1}, // Left_and_Right
// out:     {1, 4}, // Full
// out:     {1, 2}, // Full_with_lo_in_Left
// out:     {1, 2}, // Full_with_lo_in_Right
// out:     {1, 1}, // Full_with_lo_in_Left_and_Full_with_lo_in_Right
// out:   };
// out:   return RCWeightTable[RC->getID()];
// out: }

// Registers on which the releases' rules differ.
include "nested.td"

// Before 21, a register that has an alias has no unit to itself.
def FLAGS : Reg;
def STATUS : Reg { let Aliases = [FLAGS]; }

// In 19 no class has the artificial index, and `left` stands for the one real half.
def lo : Index<16>;
def hi : Index<16, 16>;
def left : Index<32>;
def right : Index<32, 32>;
foreach i = 0...2 in {
  def L#i : Reg;
  def H#i : Reg { let isArtificial = true; }
  def W#i : Whole<[lo, hi], [!cast<Register>("L"#i), !cast<Register>("H"#i)]>;
}
def Twos : RegisterTuples<[left, right], [(add W0, W1), (add W1, W2)]>;
def Three : Whole<[left, right, d1], [W0, W1, W2]>;
def Halves : Class<i16, (sequence "L%u", 0, 2)>;
def Words : Class<i32, (sequence "W%u", 0, 2)>;
def Longs : Class<i64, (add Twos)>;

// From 21 on, the class of the quad that has S6 is named for the index that leads straight there.
def Sixth : Class<f32, (add S6)>;

def Low : Class<f32, (trunc Singles, 3)> {
  let AltOrders = [(rotl Low, 1)];
  let AltOrderSelect = [{ return 1; }];
  let AllocationPriority = 3;
  let BaseClassOrder = 1;
  let CopyCost = -1;
}
// Before 21, Low_and_Spare takes its traits from this class, which is not allocatable.
def Spare : Class<f32, (add S2, S3)> { let isAllocatable = false; }

def GeneralPurposeRegisters : RegisterCategory<[Words]>;

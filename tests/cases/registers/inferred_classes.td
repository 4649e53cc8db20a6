// ARGS: -gen-register-info -I $ROOT/tests/cases/registers/inputs
// SHOW: RegClassID = 0
include "nested.td"

def D4 : Reg;
def Even : Class<f32, (decimate Singles, 2)>;
def Low : Class<f32, (trunc Singles, 3)> {
  let AltOrders = [(rotl Low, 1), (trunc Low, 0)];
  let AltOrderSelect = [{ return Rev; }];
  let AllocationPriority = 3;
  let BaseClassOrder = 1;
  let CopyCost = -1;
  let TSFlags = 0x2a;
}
def Wide : Class<f64, (add (shl Doubles, 1), D4)> { let BaseClassOrder = 0; }

// EXPECTED
// out:   SinglesRegClassID = 0,
// out:   EvenRegClassID = 1,
// out:   LowRegClassID = 2,
// out:   Even_and_LowRegClassID = 3,
// out:   DoublesRegClassID = 4,
// out:   WideRegClassID = 5,
// out:   Doubles_and_WideRegClassID = 6,
// out:   Doubles_with_s0_in_LowRegClassID = 7,
// out:   Doubles_with_s1_in_LowRegClassID = 8,
// out:   Wide_and_Doubles_with_s0_in_LowRegClassID = 9,
// out:   QuadsRegClassID = 10,
// out:   Quads_with_d0_in_Doubles_with_s0_in_LowRegClassID = 11,
// out:   Quads_with_d0_in_WideRegClassID = 12,
// out: };

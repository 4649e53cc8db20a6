// ARGS: -gen-callingconv
// DIFFERS: the reference writes `if ()` and empty arrays, or crashes.
// SHOW: if (false)
include "../inputs/tiny.td"

def CC : CallingConv<[
  CCIfType<[], CCIfNest<CCAssignToRegWithShadow<[A0], []>>>
]>;

// EXPECTED
// out:   if (false) {
// out:     if (ArgFlags.isNest()) {
// out:       if (MCRegister Reg = State.AllocateReg(Tiny::A0)) {
// out:         State.addLoc(CCValAssign::getReg(ValNo, ValVT, Reg, LocVT, LocInfo));
// out:         return false;
// out:       }
// out:     }
// out:   }

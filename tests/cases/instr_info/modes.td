// Register classes by mode, scheduling classes and predicate functions.
// ARGS: -gen-instr-info
// SHOW: RegClassByHwModeTables[3][2] =
// SHOW: SCHED_LIST_END
include "inputs/base.td"

def Low : RegisterClass<"Tiny", [i32], 32, (add A0)>;
def Pointer : RegClassByHwMode<[DefaultMode, Wide], [Low, Reg]>;
def Index : RegClassByHwMode<[Narrow, DefaultMode], [Low, Reg]>;
def WriteJump : SchedWrite;

def Jump : Op<(outs), (ins Pointer:$to, RegisterOperand<Index>:$by)>, Sched<[WriteJump]>;
def : TIIPredicate<"isJump", MCReturnStatement<CheckOpcode<[Jump]>>>;

// EXPECTED
// out:   SCHED_LIST_END = 2
// out: };
// out: extern const int16_t TinyRegClassByHwModeTables[3][2] = {
// out:   // DefaultMode
// out:   {
// out:     Tiny::RegRegClassID, // Index
// out:     Tiny::LowRegClassID, // Pointer
// out:   },
// out:   // Narrow
// out:   {
// out:     Tiny::LowRegClassID, // Index
// out:     -1, // Pointer
// out:   },
// out:   // Wide
// out:   {
// out:     -1, // Index
// out:     Tiny::RegRegClassID, // Pointer
// out:   },
// out: };

// Flags that come from patterns.
// ARGS: -gen-instr-info
// EXPECT: reference
include "inputs/base.td"

def Float : RegisterClass<"Tiny", [f32], 32, (add A0)>;

// An instruction's own pattern counts, through fragments and casts.
def Pure : Binary<[(set Reg:$rd, (add Reg:$ra, Reg:$rb))]>;
def Load : Op<(outs Reg:$rd), (ins mem:$a)> { let Pattern = [(set Reg:$rd, (load address:$a))]; }
def Store : Op<(outs), (ins Reg:$v, mem:$a)> { let Pattern = [(store Reg:$v, address:$a)]; }
def twice : PatFrag<(ops node:$x), (add node:$x, node:$x)>;
def LoadTwice : Unary<[(set Reg:$rd, (twice (i32 (load Reg:$ra))))]>;

// With no pattern, or one that is switched off, side effects are assumed.
def Unknown : Unary;
def SwitchedOff : Unary<[(set Reg:$rd, (null_frag Reg:$ra))]>;

// A pattern counts only for an instruction that it selects alone.
def Alone : Unary;
def Paired : Unary;
def Repeated : Unary;
def alone : OutPatFrag<(ops node:$x), (Alone $x)>;
def : Pat<(i32 (zextloadi8 Reg:$a)), (alone Reg:$a)>;
def : Pat<(ctpop Reg:$a), (Paired (Alone Reg:$a))>;
def : Pat<(ctlz Reg:$a), (Repeated (Repeated Reg:$a))>;

// The first alternative of the first pattern decides.
def maybeLoad : PatFrags<(ops node:$x), [(load node:$x), (bswap node:$x)]>;
def First : Unary<[(set Reg:$rd, (maybeLoad Reg:$ra))]>;

// A complex pattern has its effects.
def fetched : ComplexPattern<i32, 1, "selectFetched", [], [SDNPMayLoad]>;
def AsLeaf : Unary<[(set Reg:$rd, (abs fetched:$ra))]>;

// Only an instruction's own pattern makes it a bitcast, and only between two types.
def Cast : Op<(outs Float:$rd), (ins Reg:$ra)> { let Pattern = [(set Float:$rd, (bitconvert Reg:$ra))]; }
def rooted : ComplexPattern<i32, 2, "selectRooted", [add]>;
def SameType : Op<(outs Reg:$rd), (ins mem:$a)> { let Pattern = [(set Reg:$rd, (bitconvert rooted:$a))]; }
def CastElsewhere : Op<(outs Reg:$rd), (ins Float:$ra)>;
def : Pat<(i32 (bitconvert Float:$a)), (CastElsewhere Float:$a)>;

multiclass Call<list<IntrinsicProperty> properties> {
  def int_ # NAME : Intrinsic<[llvm_i32_ty], [llvm_i32_ty], properties>;
  def NAME : Unary<[(set Reg:$rd, (!cast<Intrinsic>("int_" # NAME) Reg:$ra))]>;
}
defm anything : Call<[]>;
defm nothing : Call<[IntrNoMem]>;
defm reads : Call<[IntrReadMem]>;
defm writes : Call<[IntrWriteMem, IntrArgMemOnly]>;
defm hidden : Call<[IntrInaccessibleMemOnly]>;
defm acts : Call<[IntrNoMem, IntrHasSideEffects]>;
defm places : Call<[IntrRead<[TargetMem0]>, IntrWrite<[TargetMem1]>]>;
defm nowhere : Call<[IntrArgMemOnly, IntrRead<[TargetMem0]>]>;

// EXPECTED

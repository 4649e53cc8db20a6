// What decides a variant: operands, features, and C++ that only `--mc` passes over.
// COMMAND: show $FILE XOR --cpu core --operands A0,a0,A0
// COMMAND: show $FILE XOR --cpu core --operands A0,A1,A0 --format json
// COMMAND: show $FILE XOR --cpu core
// COMMAND: show $FILE ADDI --cpu core --operands A0,A1,-0x10
// COMMAND: show $FILE ADDI --cpu core-turbo --operands A0,A1,_
// COMMAND: show $FILE LOAD --cpu core --operands A0,noreg,4
// COMMAND: show $FILE LOAD --cpu core --operands A0,noreg,4 --mc
// COMMAND: show $FILE PUSH --cpu core --operands A0,A1,FLAGS
// COMMAND: show $FILE ADD --cpu core
// SHOW: $ show
// SHOW: Scheduling on
// SHOW: ariant 
// SHOW: Class 
include "../inputs/predicated.td"

def SameInputs : CheckSameRegOperand<1, 2>;
let FunctionMapper = "isSmall" in
  def Small : CheckImmOperandSimple<2>;
def Quick : AnyOfSchedPreds<[MCSchedPredicate<Small>, FeatureSchedPredicate<Turbo>]>;
def Cached : SchedPredicate<"TII->isCached(*MI)">;

class Choice<SchedPredicateBase test, SchedWrite chosen, SchedWrite otherwise>
    : SchedWriteVariant<[SchedVar<test, [chosen]>, SchedVar<NoSchedPred, [otherwise]>]>;

let SchedModel = Core in {
  def Alu : ProcResource<2>;
  def Port : ProcResource<1>;

  def Free : SchedWriteRes<[]> { let Latency = 0; }
  def Fast : SchedWriteRes<[Alu]>;
  def Slow : SchedWriteRes<[Alu, Port]> {
    let Latency = 3;
    let NumMicroOps = 2;
    let AcquireAtCycles = [0, 1];
    let ReleaseAtCycles = [1, 3];
  }
  def Twice : WriteSequence<[Slow], 2>;
  def Early : SchedReadAdvance<-1>;
  def Forwarded : SchedReadAdvance<2, [Fast, Slow]>;

  def WriteXor : Choice<MCSchedPredicate<SameInputs>, Free, Fast>;
  def WriteAddi : Choice<Quick, Fast, Slow>;
  def WriteLoad : Choice<Cached, Fast, Twice>;
  def OnlyPairs : SchedWriteVariant<[SchedVar<MCSchedPredicate<CheckNumOperands<2>>, [Fast]>]>;

  def : InstRW<[WriteXor], (instrs XOR)>;
  def : InstRW<[WriteAddi], (instrs ADDI)>;
  def : InstRW<[WriteLoad, Early, Forwarded], (instrs LOAD)>;
  def : InstRW<[OnlyPairs], (instrs PUSH)>;
  def : IsZeroIdiomFunction<[DepBreakingClass<[XOR], SameInputs>]>;
}

// EXPECTED
// out: $ show $FILE XOR --cpu core --operands A0,a0,A0
// out: instruction XOR  predicated.td:13
// out: Scheduling on core
// out:   model                Core
// out:   operands             A0, A0, A0
// out:   rule                 variants.td:47
// out:   zero idiom           yes (variants.td:51)
// out:   dependency breaking  yes (variants.td:51)
// out: Variant Free
// out:   when       SameInputs (variants.td:17)
// out:              MI.getOperand(1).getReg() == MI.getOperand(2).getReg()
// out:   latency    0
// out:   micro-ops  1
// out:   resources  none
// out:   writes     result 0: Free, 0 cycles, 1 micro-op (variants.td:30)
// out: $ show $FILE XOR --cpu core --operands A0,A1,A0 --format json
// out: {
// out:   "version":1,
// out:   "kind":"instruction",
// out:   "name":"XOR",
// out:   "source":"predicated.td:13",
// out:   "classes":["InstructionEncoding","Instruction","Op"],
// out:   "assembly":"",
// out:   "aliases":[],
// out:   "operands":[{"name":"d","type":"Reg","encoder":null,"is_output":true,"is_predicate":false,"parts":[]},{"name":"a","type":"Reg","encoder":null,"is_output":false,"is_predicate":false,"parts":[]},{"name":"b","type":"Reg","encoder":null,"is_output":false,"is_predicate":false,"parts":[]}],
// out:   "is_variadic":false,
// out:   "ties":[{"input":"a","output":"d"}],
// out:   "early_clobbers":[],
// out:   "flags":[],
// out:   "unset_flags":[],
// out:   "implicit_defs":[],
// out:   "implicit_uses":[],
// out:   "predicates":[],
// out:   "features":null,
// out:   "encodings":[],
// out:   "post_encoder":null,
// out:   "patterns":[],
// out:   "scheduling":{"cpu":"core","model":"Core","operands":["A0","A1","A0"],"rule":"variants.td:47","zero_idiom":{"holds":false,"source":"variants.td:51"},"dependency_breaking":{"holds":false,"source":"variants.td:51"},"optimizable_move":{"holds":false,"source":null},"depends_on":[],"variants":[{"name":"Fast","when":[],"unless":[{"all_of":[{"name":"SameInputs","test":"MI.getOperand(1).getReg() == MI.getOperand(2).getReg()","source":"variants.td:17"}]}],"problem":null,"latency":1,"input_delay":0,"micro_ops":1,"writes":[{"name":"Fast","result":0,"latency":1,"micro_ops":1,"source":"variants.td:31"}],"reads":[],"resources":[{"name":"Alu","acquire":0,"release":1,"is_named":true}]}]}
// out: }
// out: $ show $FILE XOR --cpu core
// out: instruction XOR  predicated.td:13
// out: Scheduling on core
// out:   model                Core
// out:   rule                 variants.td:47
// out:   zero idiom           unknown: depends on operand a (variants.td:51)
// out:   dependency breaking  unknown: depends on operand a (variants.td:51)
// out:   variant              unknown: depends on operand a
// out: Possible variant Free
// out:   when       SameInputs (variants.td:17)
// out:              MI.getOperand(1).getReg() == MI.getOperand(2).getReg()
// out:   latency    0
// out:   micro-ops  1
// out:   resources  none
// out:   writes     result 0: Free, 0 cycles, 1 micro-op (variants.td:30)
// out: Possible variant Fast
// out:   unless     SameInputs (variants.td:17)
// out:              MI.getOperand(1).getReg() == MI.getOperand(2).getReg()
// out:   latency    1
// out:   micro-ops  1
// out:   resources  Alu for 1 cycle
// out:   writes     result 0: Fast, 1 cycle, 1 micro-op (variants.td:31)
// out: $ show $FILE ADDI --cpu core --operands A0,A1,-0x10
// out: instruction ADDI  predicated.td:14
// out: Scheduling on core
// out:   model     Core
// out:   operands  A0, A1, -16
// out:   rule      variants.td:48
// out:   variant   unknown: depends on the C++ function isSmall
// out: Possible variant Fast
// out:   when       Quick (variants.td:20)
// out:              isSmall(MI.getOperand(2).getImm()) || hasFeature(Tiny::Turbo)
// out:   latency    1
// out:   micro-ops  1
// out:   resources  Alu for 1 cycle
// out:   writes     result 0: Fast, 1 cycle, 1 micro-op (variants.td:31)
// out: Possible variant Slow
// out:   unless     Quick (variants.td:20)
// out:              isSmall(MI.getOperand(2).getImm()) || hasFeature(Tiny::Turbo)
// out:   latency    3
// out:   micro-ops  2
// out:   resources  Alu for 1 cycle
// out:              Port for 2 cycles from cycle 1
// out:   writes     result 0: Slow, 3 cycles, 2 micro-ops (variants.td:32)
// out: $ show $FILE ADDI --cpu core-turbo --operands A0,A1,_
// out: instruction ADDI  predicated.td:14
// out: Scheduling on core-turbo
// out:   model     Core
// out:   operands  A0, A1, _
// out:   rule      variants.td:48
// out: Variant Fast
// out:   when       Quick (variants.td:20)
// out:              isSmall(MI.getOperand(2).getImm()) || hasFeature(Tiny::Turbo)
// out:   latency    1
// out:   micro-ops  1
// out:   resources  Alu for 1 cycle
// out:   writes     result 0: Fast, 1 cycle, 1 micro-op (variants.td:31)
// out: $ show $FILE LOAD --cpu core --operands A0,noreg,4
// out: instruction LOAD  predicated.td:15
// out: Scheduling on core
// out:   model     Core
// out:   operands  A0, noreg, 4
// out:   rule      variants.td:49
// out:   variant   unknown: depends on the C++ text `TII->isCached(*MI)`
// out: Possible variant Fast_Early_Forwarded
// out:   when         Cached (variants.td:21)
// out:                TII->isCached(*MI)
// out:   latency      1
// out:   input delay  1
// out:   micro-ops    1
// out:   resources    Alu for 1 cycle
// out:   writes       result 0: Fast, 1 cycle, 1 micro-op (variants.td:31)
// out:   reads        input 0: needed 1 cycle before issue (variants.td:39)
// out:                input 1: needed 2 cycles after issue if it comes from Fast, Slow (variants.td:40)
// out: Possible variant (Slow_Slow)_Early_Forwarded
// out:   unless       Cached (variants.td:21)
// out:                TII->isCached(*MI)
// out:   latency      6
// out:   input delay  1
// out:   micro-ops    4
// out:   resources    Alu for 2 cycles
// out:                Port for 5 cycles from cycle 1
// out:   writes       result 0: Slow, 3 cycles, 2 micro-ops (variants.td:32)
// out:                result 0: Slow, 3 cycles, 2 micro-ops (variants.td:32)
// out:   reads        input 0: needed 1 cycle before issue (variants.td:39)
// out:                input 1: needed 2 cycles after issue if it comes from Fast, Slow (variants.td:40)
// out: $ show $FILE LOAD --cpu core --operands A0,noreg,4 --mc
// out: instruction LOAD  predicated.td:15
// out: Scheduling on core
// out:   model     Core
// out:   operands  A0, noreg, 4
// out:   rule      variants.td:49
// out: Variant (Slow_Slow)_Early_Forwarded
// out:   unless       Cached (variants.td:21)
// out:                TII->isCached(*MI)
// out:   latency      6
// out:   input delay  1
// out:   micro-ops    4
// out:   resources    Alu for 2 cycles
// out:                Port for 5 cycles from cycle 1
// out:   writes       result 0: Slow, 3 cycles, 2 micro-ops (variants.td:32)
// out:                result 0: Slow, 3 cycles, 2 micro-ops (variants.td:32)
// out:   reads        input 0: needed 1 cycle before issue (variants.td:39)
// out:                input 1: needed 2 cycles after issue if it comes from Fast, Slow (variants.td:40)
// out: $ show $FILE PUSH --cpu core --operands A0,A1,FLAGS
// out: instruction PUSH  predicated.td:16
// out: Scheduling on core
// out:   model     Core
// out:   operands  A0, A1, FLAGS
// out:   rule      variants.td:50
// out: Variant PUSH
// out:   unless   MI.getNumOperands() == 2 (variants.td:45)
// out:   latency  unknown: no variant applies
// out: $ show $FILE ADD --cpu core
// out: instruction ADD  predicated.td:11
// out: Scheduling on core
// out:   model  Core
// out: Class NoInstrModel
// out:   latency  unknown: the model gives it no costs
// err: tablewright: warning: 'a' is tied to 'd', so it cannot be A1 while that is A0 [tied-operands-differ]

// A sound vendor extension of Wren, for the tests to make mistakes in.
def FeatureDsp : SubtargetFeature<"dsp", "HasDsp", "true", "Signal processing">;
def HasDsp : Predicate<"Subtarget->hasDsp()">, AssemblerPredicate<(all_of FeatureDsp), "dsp">;

let Namespace = "Wren" in def ACC : Register<"acc">;
def Accumulators : RegisterClass<"Wren", [f32], 32, (add ACC)>;

def WriteDsp : SchedWrite;
foreach model = [Wren1Model, Wren2Model, Wren3Model] in
  let SchedModel = model in def : WriteRes<WriteDsp, []> { let Latency = 3; }

// Works on both halves of its operands.
class DspFormat<bits<12> function, string mnemonic>
    : RegisterFormat<function, mnemonic>, Sched<[WriteDsp]> {
  let Inst{7...0} = 0x40;
}

let Predicates = [HasDsp], DecoderNamespace = "Dsp" in {
  def ABSD : DspFormat<0x001, "absd"> { let isCommutable = true; }
  def AVG : DspFormat<0x002, "avg">;
  def CLIP : ImmediateFormat<0x41, (ins GPR:$ra, simm16:$imm), "clip $rd, $ra, $imm">,
             Sched<[WriteDsp]>;
}

let Predicates = [HasDsp] in {
  def : InstAlias<"abs $rd, $ra", (ABSD GPR:$rd, GPR:$ra, ZERO)>;
  def : Pat<(abds GPR:$left, GPR:$right), (ABSD GPR:$left, GPR:$right)>;
}

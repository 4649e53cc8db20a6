// Registers and an instruction class. Each case defines its target with `Parsed`.
include "llvm/Target/Target.td"

let Namespace = "Tiny" in
  foreach i = 0...3 in
    def R#i : Register<"r"#i>;
def Reg : RegisterClass<"Tiny", [i32], 32, (sequence "R%u", 0, 3)>;

def FeatureFast : SubtargetFeature<"fast", "Fast", "true", "">;
def HasFast : Predicate<"Fast">, AssemblerPredicate<(all_of FeatureFast), "fast">;

class Op<string text, dag outputs = (outs), dag inputs = (ins)> : Instruction {
  let Namespace = "Tiny";
  let AsmString = text;
  let OutOperandList = outputs;
  let InOperandList = inputs;
}

def TinyInfo : InstrInfo;
class Parsed<list<AsmParser> parsers = [DefaultAsmParser],
             list<AsmParserVariant> variants = [DefaultAsmParserVariant]> : Target {
  let InstructionSet = TinyInfo;
  let AssemblyParsers = parsers;
  let AssemblyParserVariants = variants;
}

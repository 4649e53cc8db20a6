// ARGS: -gen-instr-docs
include "llvm/Target/Target.td"

def Info : InstrInfo;
def Plain : AsmParserVariant { let Name = "plain"; }
def Mirrored : AsmParserVariant { let Name = "mirrored"; let Variant = 1; }
def Doc : Target { let InstructionSet = Info; let AssemblyParserVariants = [Plain, Mirrored]; }

def R0 : Register<"r0">;
def Flags : Register<"flags">;
def Reg : RegisterClass<"Doc", [i32], 32, (add R0)>;
def mem : Operand<i32> { let MIOperandInfo = (ops Reg:$base, i32imm); }
def HasAdd : Predicate<"true">;

class Op<dag outputs, dag inputs, string text> : Instruction {
  let Namespace = "Doc";
  let OutOperandList = outputs;
  let InOperandList = inputs;
  let AsmString = text;
}

def ADD_mem : Op<(outs Reg:$rd), (ins Reg:$rs, mem:$at), " add_m\t{$rd, $at|$at, $rd} "> {
  let Constraints = "$rd = $rs";
  let Defs = [Flags];
  let Uses = [Flags, R0];
  let Predicates = [HasAdd];
  let isCommutable = true;
}
// Its pattern makes it a load.
def LOAD : Op<(outs Reg:$rd), (ins Reg:$at), "load $rd, $at"> {
  let Pattern = [(set Reg:$rd, (load Reg:$at))];
}
def MARK : Op<(outs), (ins), ""> { let isPseudo = true; let hasSideEffects = false; }

// EXPECTED
// out: ----------------
// out: Doc Instructions
// out: ----------------
// out:
// out: MARK
// out: ====
// out:
// out: Flags: ``isPseudo``
// out:
// out: ADD\_mem
// out: ========
// out:
// out: Assembly string (plain): ``add\_m\t$rd, $at``
// out:
// out: Assembly string (mirrored): ``add\_m\t$at, $rd``
// out:
// out: Flags: ``isCommutable``, ``hasSideEffects``
// out:
// out: * DEF ``Reg:$rd``
// out:
// out: * USE ``Reg:$rs``
// out:
// out: * USE ``mem/Reg:$at.base``
// out:
// out: * USE ``mem/i32imm:$at.anon1``
// out:
// out: Constraints: ``$rd = $rs``
// out:
// out: Implicit defs: ``Flags``
// out:
// out: Implicit uses: ``Flags``, ``R0``
// out:
// out: Predicates: ``HasAdd``
// out:
// out: LOAD
// out: ====
// out:
// out: Assembly string (plain): ``load $rd, $at``
// out:
// out: Assembly string (mirrored): ``load $rd, $at``
// out:
// out: Flags: ``mayLoad``
// out:
// out: * DEF ``Reg:$rd``
// out:
// out: * USE ``Reg:$at``
// out:

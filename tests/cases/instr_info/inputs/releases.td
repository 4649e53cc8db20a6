// Instructions that reach each section in which the releases differ.
include "../registers/inputs/bank.td"

def A0 : Reg;
def A1 : Reg;
def Words : Class<i32, (add A0, A1)>;
def mem : Operand<i32> { let MIOperandInfo = (ops Words:$base, i32imm:$offset); }

class Op<dag outputs, dag inputs> : Instruction {
  let Namespace = "Bank";
  let OutOperandList = outputs;
  let InOperandList = inputs;
}

class Related<string base, string sense, dag inputs> : Op<(outs Words:$rd), inputs> {
  string Base = base;
  string Sense = sense;
  let UseNamedOperandTable = true;
  let UseLogicalOperandMappings = true;
}
def Add : Related<"add", "none", (ins Words:$rb, Words:$ra)> { let Defs = [A1]; }
def AddIf : Related<"add", "yes", (ins mem:$address, unknown:$ra)>;
def Old : Op<(outs), (ins)>, ComplexDeprecationPredicate<"Old"> { let UseNamedOperandTable = true; }

class BySense<list<list<string>> columns> : InstrMapping {
  let FilterClass = "Related";
  let RowFields = ["Base"];
  let ColFields = ["Sense"];
  let KeyCol = ["none"];
  let ValueCols = columns;
}
def predicated : BySense<[["yes"], ["no"]]>;
def nothing : BySense<[["never"]]>;

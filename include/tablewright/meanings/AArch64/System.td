// AArch64's named values and system instructions. The names are in the description's own tables.

// Tables say in one of two fields what a name needs.
defvar Available = (any (has "all"), $Requires, $RequiresStr);

class Named<list<string> keys, NameTable names, list<Step> shown = []>
    : Prints<keys, (named names, $value, (text "#", (dec $value))), shown> {
  let Names = names;
}

// Aliases use these only for values that have a name.
class Hint<list<string> keys, NameTable names, list<Step> shown = []> : Named<keys, names, shown> {
  let InAliasesIf = (known names, $value);
}

def Barrier : NamesIn<"DB">;
def BarrierNotXS : NamesIn<"DBnXS"> { let ValueField = "ImmValue"; }
def InstructionBarrier : NamesIn<"ISB">;
def : Named<["printBarrierOption"], Barrier>;
def : Named<["printBarriernXSOption"], BarrierNotXS, [Bias<13>]>;
def : Named<["ISB.CRm"], InstructionBarrier>;
def : Prints<["TSB.CRm"], (text "csync")>;

def Prefetch : NamesIn<"PRFM", Available>;
def RangePrefetch : NamesIn<"RPRFM">;
def VectorPrefetch : NamesIn<"SVEPRFM">;
def : Named<["printPrefetchOp"], Prefetch>;
def : Named<["printRPRFMOperand"], RangePrefetch>;
def : Named<["printPrefetchOp<true>"], VectorPrefetch>;

def Pattern : NamesIn<"SVEPREDPAT">;
def VectorLength : NamesIn<"SVEVECLENSPECIFIER">;
def : Named<["printSVEPattern"], Pattern>;
def : Named<["printSVEVecLenSpecifier"], VectorLength>;

def BranchKind : NamesIn<"BTI">;
def ProfilingBarrier : NamesIn<"PSB">;
def StoreHint : NamesIn<"PHint">;
def Priority : NamesIn<"CMHPriorityHint">;
def TableIndex : NamesIn<"TIndex">;
def : Hint<["printBTIHintOp"], BranchKind, [Flip<32>]>;
def : Hint<["printPSBHintOp"], ProfilingBarrier>;
def : Hint<["printPHintOp"], StoreHint>;
def : Hint<["printCMHPriorityHintOp"], Priority>;
def : Hint<["printTIndexHintOp"], TableIndex>;

//--- The processor's state. Any other value makes the word a write to a system register.

def StreamingState : NamesIn<"SVCR">;
def WideState : NamesIn<"PStateImm0_15", Available>;
def NarrowState : NamesIn<"PStateImm0_1", Available>;

class State<list<string> keys, NameTable names> : Named<keys, names> {
  let Steps = [Only<(known names, $x)>];
}
def : State<["svcr_op"], StreamingState>;
def : State<["pstatefield4_op"], WideState>;
def : State<["pstatefield1_op"], NarrowState>;

def ReadableRegister : NamesIn<"SysReg", (all $Readable, Available)>;
def WritableRegister : NamesIn<"SysReg", (all $Writeable, Available)>;

defvar Numbered = (text "S", (slice $value, 15, 14), "_", (slice $value, 13, 11), "_C",
                        (slice $value, 10, 7), "_C", (slice $value, 6, 3), "_", (and $value, 7));
class SystemRegister<string decoder, NameTable names>
    : Means<[decoder], [], (named names, $value, Numbered)> {
  let Names = names;
}
def : SystemRegister<"DecodeMRSSystemRegister", ReadableRegister>;
def : SystemRegister<"DecodeMSRSystemRegister", WritableRegister>;

//--- Operations that `sys`, `sysl` and `sysp` stand for

defvar Operation = (or (shl $op1, 11), (shl $Cn, 7), (shl $Cm, 3), $op2);

class Operations<string class_name, dag where> : NamesIn<class_name, (all where)> {
  let IsLowerCase = true;
}

class SystemAlias<string mnemonic, NameTable names, bit has_register>
    : Spelling<["SYSxt"], (all (known names, Operation), (any has_register, (is $Rt, "XZR"))),
               (text mnemonic, " ", (named names, Operation),
                     (when has_register, (text ", ", $Rt)))>;

// An optional register is left out if it is the zero register.
multiclass SystemAliases<string mnemonic, string class_name, dag where = Available> {
  defvar may_have = (all $OptionalReg, (any (has "all"), (has "tlbid")));
  def : SystemAlias<mnemonic, Operations<class_name, (all where, (not $NeedsReg))>, false>;
  def : SystemAlias<mnemonic, Operations<class_name, (all where, (any $NeedsReg, may_have))>, true>;
}

def : SystemAlias<"at", Operations<"AT", Available>, true>;
def : SystemAlias<"dc", Operations<"DC", Available>, true>;
defm : SystemAliases<"ic", "IC", (all)>;
defm : SystemAliases<"gic", "GIC">;
defm : SystemAliases<"gsb", "GSB">;
defm : SystemAliases<"mlbi", "MLBI">;
defm : SystemAliases<"plbi", "PLBIEntry">;
defm : SystemAliases<"tlbi", "TLBIEntry">;

def Restriction : NameList<["cfp", "dvp", "cosp", "cpp"], first = 4>;
def : Spelling<["SYSxt"],
               (all (eq $op1, 3), (eq $Cn, 7), (eq $Cm, 3), (le 4, $op2),
                    (any (has "all"), (when (eq $op2, 6), (has "specres2"), (has "predres")))),
               (text (named Restriction, $op2), " rctx, ", $Rt)>;

defvar InterruptReads = Operations<"GICR", Available>;
def : Spelling<["SYSLxt"], (known InterruptReads, Operation),
               (text "gicr ", $Rt, ", ", (named InterruptReads, Operation))>;

defvar PairInvalidations = Operations<"TLBIPEntry", Available>;
foreach form = [["SYSPxt", "Rt"], ["SYSPxt_XZR", "xzr_pair"]] in
  def : Spelling<[form[0]],
                 (all (known PairInvalidations, Operation), (any (eq $Cn, 8), (has "xs"))),
                 !con((text "tlbip ", (named PairInvalidations, Operation), ", "),
                      !dag(text, ?, [form[1]]))>;

// What AArch64's instructions do, where its description says otherwise for the compiler's sake.

//--- Memory

// These only have to stay in order, or read a register that the compiler takes for memory.
def : UsesMemory<["bf*", "f*", "luti*", "mov*", "rdffr*", "setffr", "wrffr",
                  "clrex", "dmb", "dsb", "hint", "isb", "prf*", "rprfm"]>;
def : UsesMemory<["ldatxr", "ldax*", "ldtxr", "ldx*"], loads = true>;
def : UsesMemory<["gcsstr", "gcssttr", "st1*", "stltxr", "stlx*", "stx*"], stores = true>;
def : UsesMemory<["ldtadd*", "ldtclr*", "ldtset*", "swpt*"], loads = true, stores = true>;
def : UsesMemory<["gcspop*"], loads = true>;
def : UsesMemory<["gcspushx"], stores = true>;
// `dc zva`, and the two that set tags.
def : Behaviour<["SYSxt"]> {
  let Stores = (all (eq $op1, 3), (eq $Cn, 7), (eq $Cm, 4), (eq $op2, 1, 3, 4));
}

//--- Jumps

def : Behaviour<["Bcc", "BCcc"]> { let IsConditional = (lt $cond, 14); }
// It is the callee that needs the stack.
def : Behaviour<["bl", "blr*"]> { let Uses = []; }
def : Behaviour<["eretaa", "eretab"]> { let Uses = [Unnamed<"SP">]; }

//--- Registers

def : Behaviour<["SYSLxt"]> { let Results = ["Rt"]; }
def : Behaviour<["MSRpstate*"]> { let Defs = []; }
def : Behaviour<["cterm*"]> { let Uses = [Unnamed<"NZCV">]; }
// These write only a slice.
def : Behaviour<["LDR_ZA", "LD1_MXIPXX_*", "MOVT_TI*"]> { let Updates = ["ZAt", "ZTt"]; }

defvar SystemRegisters = [Unnamed<"NZCV", (eq $systemreg, 0xda10)>,
                          Unnamed<"FPCR", (eq $systemreg, 0xda20)>,
                          Unnamed<"FPSR", (eq $systemreg, 0xda21)>];
def : Behaviour<["MSR"]> { let Defs = SystemRegisters; }
def : Behaviour<["MRS"]> {
  let Uses = SystemRegisters;
  // The flags say whether there was a random number.
  let Defs = [Unnamed<"NZCV", (eq $systemreg, 0xd920, 0xd921)>];
}

def : Behaviour<["ZERO_M"]> {
  let Defs = !foreach(i, !range(8), Unnamed<"ZAD" # i, (slice $imm, i, i)>);
}

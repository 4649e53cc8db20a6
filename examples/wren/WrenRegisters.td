// Wren's registers.

class WrenRegister<bits<4> number, string name> : Register<name>, DwarfRegNum<[number]> {
  let Namespace = "Wren";
  let HWEncoding{3...0} = number;
}

// Reads as 0, and ignores what is written to it.
def ZERO : WrenRegister<0, "zero"> { let isConstant = true; }

foreach i = 1...13 in
  def R#i : WrenRegister<i, "r"#i>;

def SP : WrenRegister<14, "sp">;
def LR : WrenRegister<15, "lr">;

def GPR : RegisterClass<"Wren", [i32], 32, (add (sequence "R%u", 1, 13), LR, SP, ZERO)> {
  let DiagnosticString = "expected a register";
}

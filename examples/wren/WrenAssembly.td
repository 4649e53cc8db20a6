// Wren's assembly language, beyond each instruction's own text. The folder `assembler` has the C++.

def WrenParser : AsmParser {
  // Tell of every instruction that one change would match, and not only of the closest.
  let ReportMultipleNearMisses = true;
}

def WrenWriter : AsmWriter { let PassSubtarget = 1; }

//--- Read and printed. Where several would do, the one with the highest number is printed.

def : InstAlias<"nop", (ADDI ZERO, ZERO, 0), 3>;
def : InstAlias<"movi $rd, $imm", (ADDI GPR:$rd, ZERO, simm16:$imm), 2>;
def : InstAlias<"mov $rd, $ra", (ADDI GPR:$rd, GPR:$ra, 0)>;
def : InstAlias<"neg $rd, $rb", (SUB GPR:$rd, ZERO, GPR:$rb)>;
def : InstAlias<"clear $address", (STW ZERO, address:$address)>;
def : InstAlias<"square $rd, $ra", (MUL GPR:$rd, GPR:$ra, GPR:$ra)>, Requires<[HasMul]>;

def : InstAlias<"beqz $ra, $target", (BEQ GPR:$ra, ZERO, near:$target)>;
def : InstAlias<"bnez $ra, $target", (BNE GPR:$ra, ZERO, near:$target)>;
def : InstAlias<"jmp $target", (JAL ZERO, far:$target)>;
def : InstAlias<"call $target", (JAL LR, far:$target)>;
def : InstAlias<"ret", (JALR ZERO, LR, 0)>;

//--- Only read

def : InstAlias<"add $rd, $ra, $imm", (ADDI GPR:$rd, GPR:$ra, simm16:$imm), 0>;
def : InstAlias<"bgt $ra, $rb, $target", (BLT GPR:$rb, GPR:$ra, near:$target), 0>;

def : MnemonicAlias<"ld", "ldw">;
def : MnemonicAlias<"st", "stw">;

// A pattern matches the start of a name. A rule splits the classes that it matches in part, and the
// enumerators follow the order of the matches.
// ARGS: -gen-subtarget
// SHOW: SmallSchedClasses[] =
include "inputs/cores.td"

foreach name = ["Ld8", "Ld16", "Ld16x", "LdLdLd", "VAdd", "Add", "Addi", "Sub_x", "Mul12", "Mul123",
                "ZNeg", "Neg", "Odd"] in
  def name : Op<[]>;

let SchedModel = Big in {
  def One : Takes<1>;
  def : InstRW<[One], (instregex "Ld(8|16)$")>;
  def : InstRW<[One], (instregex "(V?)Add$", "(Ld){2,}$")>;
  def : InstRW<[One], (instregex "Mul[[:digit:]]{1,2}$", "S[^a-t]+b_.")>;
  def : InstRW<[One], (instregex "^Odd|.*Neg")>;
}
let SchedModel = Small in {
  def Two : Takes<2>;
  def : InstRW<[Two], (sub (instregex "Ld.*"), (instrs Ld8))>;
  def : InstRW<[Two], (instrs VAdd, Add, (instregex "Addi?"))>;
}

// EXPECTED
// out: static const llvm::MCSchedClassDesc SmallSchedClasses[] = {
// out:   {DBGFIELD(1) 8191, false, false, false, 0, 0, 0, 0, 0, 0}, // 0 InvalidSchedClass
// out:   {DBGFIELD(19) 8191, false, false, false, 0, 0, 0, 0, 0, 0}, // 1 Ld16_Ld8
// out:   {DBGFIELD(28) 1, false, false, false, 0, 0, 2, 1, 0, 0}, // 2 Add_VAdd_LdLdLd
// out:   {DBGFIELD(44) 8191, false, false, false, 0, 0, 0, 0, 0, 0}, // 3 Mul12_Sub_x
// out:   {DBGFIELD(56) 8191, false, false, false, 0, 0, 0, 0, 0, 0}, // 4 Neg_Odd_ZNeg
// out:   {DBGFIELD(69) 1, false, false, false, 0, 0, 2, 1, 0, 0}, // 5 Ld16
// out:   {DBGFIELD(74) 1, false, false, false, 0, 0, 2, 1, 0, 0}, // 6 Ld16x
// out:   {DBGFIELD(80) 1, false, false, false, 0, 0, 2, 1, 0, 0}, // 7 LdLdLd
// out:   {DBGFIELD(87) 1, false, false, false, 0, 0, 2, 1, 0, 0}, // 8 Addi
// out: };

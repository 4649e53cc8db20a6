// ARGS: -gen-instr-info
// SHOW: TinyInstrInfo::isSlow
include "../inputs/predicated.td"

def : Function<"isSlow", CheckNot<CheckNonPortable<"MI.isCopy()">>>;

// EXPECTED
// out: bool TinyInstrInfo::isSlow(const MachineInstr &MI) {
// out:   return (MI.isCopy());
// out: }
// err: lost_in_function.td:5:26: warning: this negates a test in the target's own C++, but the generated code leaves the negation out, as llvm-tblgen does [lost-negation]
// err: def : Function<"isSlow", CheckNot<CheckNonPortable<"MI.isCopy()">>>;
// err:                          ^
// err: lost_in_function.td:5:35: note: wrap this test in a 'TIIPredicate', or in a 'CheckAll' with 'TruePred'
// err: def : Function<"isSlow", CheckNot<CheckNonPortable<"MI.isCopy()">>>;
// err:                                   ^

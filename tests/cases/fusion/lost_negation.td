// A fusion negates its predicate, so here it is the plain test that comes out reversed.
// ARGS: -gen-macro-fusion-pred
// SHOW: SecondMI) {
include "../inputs/predicated.td"

def Fast : CheckFunctionPredicate<"mcFast", "miFast">;
def Plain : Second<"Plain", Fast>;
def Negated : Second<"Negated", CheckNot<Fast>>;

// EXPECTED
// out:     const MachineInstr *FirstMI, const MachineInstr &SecondMI) {
// out:   [[maybe_unused]] auto &MRI = SecondMI.getMF()->getRegInfo();
// out:   {
// out:     const MachineInstr *MI = &SecondMI;
// out:     if (miFast(*MI))
// out:       return false;
// out:   }
// out:   return true;
// out: }
// out:     const MachineInstr *FirstMI, const MachineInstr &SecondMI) {
// out:   [[maybe_unused]] auto &MRI = SecondMI.getMF()->getRegInfo();
// out:   {
// out:     const MachineInstr *MI = &SecondMI;
// out:     if (miFast(*MI))
// out:       return false;
// out:   }
// out:   return true;
// out: }
// err: lost_negation.td:7:5: warning: this negates a test in the target's own C++, but the generated code leaves the negation out, as llvm-tblgen does [lost-negation]
// err: def Plain : Second<"Plain", Fast>;
// err:     ^
// err: lost_negation.td:6:5: note: wrap this test in a 'TIIPredicate', or in a 'CheckAll' with 'TruePred'
// err: def Fast : CheckFunctionPredicate<"mcFast", "miFast">;
// err:     ^

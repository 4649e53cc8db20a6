// The file lists rule 1 for this target, and rule 0 for another.
// ARGS: -gen-global-isel -gisel-coverage-file=$ROOT/tests/cases/global_isel/inputs/selector.coverage
// SHOW: ::selectImpl
include "inputs/selector.td"

def Untested : Pat<(add Word:$a, Word:$b), (MIX $a, $b)>;
def Used : Pat<(sub Word:$a, Word:$b), (MIX $a, $b)>;

// EXPECTED
// out: bool FinchInstructionSelector::selectImpl(MachineInstr &I, CodeGenCoverage &CoverageInfo) const {
// out:   const PredicateBitset AvailableFeatures = getAvailableFeatures();
// out:   MachineIRBuilder B(I);
// out:   State.MIs.clear();
// out:   State.MIs.push_back(&I);
// out:   if (executeMatchTable(*this, State, ExecInfo, B, getMatchTable(), TII, MF->getRegInfo(), TRI,
// out:                         RBI, AvailableFeatures, &CoverageInfo)) {
// out:     return true;
// out:   }
// out:   return false;
// out: }
// err: selector_coverage.td:6:5: warning: no test has used rule 0, from this pattern [uncovered-pattern]
// err: def Untested : Pat<(add Word:$a, Word:$b), (MIX $a, $b)>;
// err:     ^

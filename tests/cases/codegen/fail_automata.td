// ARGS: -gen-automata
// DIFFERS: the reference crashes, or runs out of memory.
include "llvm/TableGen/Automaton.td"

class Of<string name> : GenericAutomaton {
  let TransitionClass = name;
  let SymbolFields = ["Symbol"];
}
class Listed : Transition { list<int> Symbol = [1]; }
def OnList : Listed;
def A : Of<"Listed">;
def B : Of<"Missing">;

// Each of 128 symbols takes any one of 32 resources.
class Any<int i> : Transition {
  let NewState = !shl(1, !and(i, 31));
  int Symbol = !srl(i, 5);
}
foreach i = 0...4095 in def : Any<i>;
def C : Of<"Any">;

// EXPECTED
// err: fail_automata.td:10:5: error: the symbol 'Symbol' of 'OnList' must be a record, an integer or a string, not [1] [symbol-type]
// err: def OnList : Listed;
// err:     ^
// err: fail_automata.td:12:5: error: 'B' has no transitions: no record is of class 'Missing' [no-transitions]
// err: def B : Of<"Missing">;
// err:     ^
// err: fail_automata.td:20:5: error: the automaton for 'C' needs more than 1048576 states or 16777216 steps between sets of resources; give it fewer resources, or fewer ways to choose among them [automaton-too-large]
// err: def C : Of<"Any">;
// err:     ^

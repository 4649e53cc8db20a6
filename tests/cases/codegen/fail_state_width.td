// ARGS: -gen-automata
// DIFFERS: the reference drops the bits past 64.
class GenericAutomaton { string TransitionClass = "Step"; list<string> SymbolFields = ["Symbol"]; }
class Step { bits<65> NewState = 1; int Symbol = 0; }
def Wide : Step;
def Machine : GenericAutomaton;

// EXPECTED
// err: fail_state_width.td:5:5: error: the 'NewState' of 'Wide' has 65 bits, and 64 is the most [state-width]
// err: def Wide : Step;
// err:     ^

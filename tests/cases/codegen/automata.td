// ARGS: -gen-automata
// SHOW: using
// SHOW: Transitions =
include "llvm/TableGen/Automaton.td"

class Guest;
def Single : Guest;
def Couple : Guest;

// A single guest takes either seat, which the automaton need not decide.
class Seating<bits<2> seats, Guest guest> : Transition {
  let NewState{1...0} = seats;
  Guest Who = guest;
}
def : Seating<0b01, Single>;
def : Seating<0b10, Single>;
def : Seating<0b11, Couple>;
def Seats : GenericAutomaton {
  let TransitionClass = "Seating";
  let SymbolFields = ["Who"];
}

class Order<int state, string dish, int count> : Transition {
  let NewState = state;
  string Dish = dish;
  int Count = count;
  Guest Who = Couple;
}
def : Order<4, "soup", 2>;
def : Order<1, "bread", -1>;
def Orders : GenericAutomaton {
  let TransitionClass = "Order";
  let SymbolFields = ["Dish", "Count", "Who"];
  string TypeOf_Who = "GuestKind";
}

// EXPECTED
// out: using OrdersAction = std::tuple<std::string, unsigned, GuestKind>;
// out: const std::array<OrdersTransition, 4> OrdersTransitions = {{
// out:   {1, {"soup", 2, Couple}, 2, 2},
// out:   {1, {"bread", 4294967295, Couple}, 3, 0},
// out:   {2, {"bread", 4294967295, Couple}, 4, 6},
// out:   {3, {"soup", 2, Couple}, 4, 4},
// out: }};
// out: using SeatsAction = Guest;
// out: const std::array<SeatsTransition, 3> SeatsTransitions = {{
// out:   {1, Single, 2, 0},
// out:   {1, Couple, 3, 3},
// out:   {2, Single, 3, 5},
// out: }};

// The chosen arm takes the type of the whole choice, and then that of the field.
// DIFFERS: the reference leaves a cast unresolved where the arm's own type does not suit the field.
// SHOW: def First
class Choice<bit first> {
  bit Flag = true;
  bits<2> Pair = 0b01;
  list<bit> Flags = [true];
  bits<2> IfBitToBits = !if(first, Flag, 2);
  bit IfBitsToBit = !if(first, Pair, 0);
  list<bits<2>> IfLists = !if(first, Flags, [2]<int>);
  bits<2> CondBitToBits = !cond(first : Flag, true : 2);
  bit CondBitsToBit = !cond(first : Pair, true : 0);
  list<bits<2>> CondLists = !cond(first : Flags, true : [2]<int>);
}
def First : Choice<true>;
def Second : Choice<false>;

// EXPECTED
// out: def First {	// Choice
// out:   bit Flag = 1;
// out:   bits<2> Pair = { 0, 1 };
// out:   list<bit> Flags = [1];
// out:   bits<2> IfBitToBits = { 0, 1 };
// out:   bit IfBitsToBit = 1;
// out:   list<bits<2>> IfLists = [{ 0, 1 }];
// out:   bits<2> CondBitToBits = { 0, 1 };
// out:   bit CondBitsToBit = 1;
// out:   list<bits<2>> CondLists = [{ 0, 1 }];
// out: }
// out: def Second {	// Choice
// out:   bit Flag = 1;
// out:   bits<2> Pair = { 0, 1 };
// out:   list<bit> Flags = [1];
// out:   bits<2> IfBitToBits = { 1, 0 };
// out:   bit IfBitsToBit = 0;
// out:   list<bits<2>> IfLists = [{ 1, 0 }];
// out:   bits<2> CondBitToBits = { 1, 0 };
// out:   bit CondBitsToBit = 0;
// out:   list<bits<2>> CondLists = [{ 1, 0 }];
// out: }

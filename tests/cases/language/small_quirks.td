def add;
def mul;
class Waits<bit test> { int Value = !cond(test : 1, true : 2); }
class Decided<int n> { int Zero = !and(0, n); int Ones = !or(-1, n); }
class Later<int m> : Decided<m>;
def Quirks {
  // The new operator does not take over the name of the old.
  dag Unnamed = !setdagop((add:$top 1), mul);
  // Bit 64 counts as bit 0.
  bits<65> Wide = 0;
  let Wide{64} = 1;
  int IsSet = !if(Wide, 1, 0);
}
// A !cond on `?` stays in the record.
def Open : Waits<?>;

// EXPECT: reference
// Each field is met often enough to be remembered, and then its answer changes.
class Item;
class Early;
def early : Early;
class Box<int n> { int Value = n; }
class Probe<int n> {
  string Wanted = "late";
  bit Found = !exists<Item>(Wanted);
  string Other = "early";
  bit Derives = !exists<Item>(Other);
  int Low = !and(n, 3);
  Box Boxed = Box<!add(Low, 1)>;
  bits<2> Operand = !if(!lt(n, 90), 1, ?);
  bits<4> Word = {Operand, Found, Derives};
  // Set from a later field, which is then read before its own turn comes.
  dag Ahead = ?;
  bits<2> Behind = !xor(Low, 1);
  let Ahead = (early Behind);
}
foreach i = 0...49 in def A#i : Probe<i>;
def late : Item;
foreach i = 50...99 in def B#i : Probe<i>;
class Early : Item;
foreach i = 0...49 in def C#i : Probe<i>;

class Named { string Self = NAME; bit IsThere = !exists<Named>(Self); }
foreach i = 0...49 in def : Named;

// EXPECTED

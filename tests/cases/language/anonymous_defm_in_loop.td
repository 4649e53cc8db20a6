// An unnamed defm takes a new number whenever it would repeat a name, and NAME follows it.
// DIFFERS: the reference drops the records whose names are taken.
class Value<int n> { int value = n; }
multiclass Pair<int n> {
  def _only#n : Value<n>;
  def _each { Value sibling = !cast<Value>(NAME # "_only" # n); string stem = NAME; }
}
foreach i = [1, 2] in defm : Pair<i>;
// The names may come from a loop that waits for the round, or repeat without any loop.
multiclass Some<int n> { foreach j = !range(n) in def _#j : Value<n>; }
foreach i = [1, 2] in defm : Some<i>;
multiclass Wraps<int n> { defm : Some<n>; }
defm Same : Wraps<1>;
defm Same : Wraps<1>;
// An unnamed def and a class's value skip a name that is taken too.
class Named { string name = NAME; }
def anonymous_7;
def anonymous_9;
foreach i = [1, 2] in def : Named;
defvar made = Named<>;

// EXPECTED
// out: ------------- Classes -----------------
// out: class Named {
// out:   string name = Named:NAME;
// out: }
// out: class Value<int Value:n = ?> {
// out:   int value = Value:n;
// out: }
// out: ------------- Defs -----------------
// out: def Sameanonymous_4_0 {	// Value
// out:   int value = 1;
// out: }
// out: def Sameanonymous_5_0 {	// Value
// out:   int value = 1;
// out: }
// out: def anonymous_0_each {
// out:   Value sibling = anonymous_0_only1;
// out:   string stem = "anonymous_0";
// out: }
// out: def anonymous_0_only1 {	// Value
// out:   int value = 1;
// out: }
// out: def anonymous_10 {	// Named
// out:   string name = "anonymous_10";
// out: }
// out: def anonymous_1_each {
// out:   Value sibling = anonymous_1_only2;
// out:   string stem = "anonymous_1";
// out: }
// out: def anonymous_1_only2 {	// Value
// out:   int value = 2;
// out: }
// out: def anonymous_2_0 {	// Value
// out:   int value = 1;
// out: }
// out: def anonymous_3_0 {	// Value
// out:   int value = 2;
// out: }
// out: def anonymous_3_1 {	// Value
// out:   int value = 2;
// out: }
// out: def anonymous_6 {	// Named
// out:   string name = "anonymous_6";
// out: }
// out: def anonymous_7 {
// out: }
// out: def anonymous_8 {	// Named
// out:   string name = "anonymous_8";
// out: }
// out: def anonymous_9 {
// out: }

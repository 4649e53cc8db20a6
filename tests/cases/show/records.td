// Records and classes need no target, even if a class is called Instruction.
// COMMAND: show $FILE Stir
// COMMAND: show $FILE Stir --format json
// COMMAND: show $FILE Instruction
// COMMAND: show $FILE Instruction --format json
class Step { bits<2> Heat = 2; }
class Instruction<string verb, int minutes = 5> : Step {
  string Text = verb # "\n\"well\"";
  list<int> Minutes = [minutes];
}
def Stir : Instruction<"stir">;

// EXPECTED
// out: $ show $FILE Stir
// out: record Stir  records.td:11
// out:
// out: Fields
// out:   Heat     bits<2>    { 1, 0 }
// out:   Text     string     "stir\n"well""
// out:   Minutes  list<int>  [5]
// out:
// out: Classes
// out:   Step Instruction
// out: $ show $FILE Stir --format json
// out: {
// out:   "version":1,
// out:   "kind":"record",
// out:   "name":"Stir",
// out:   "source":"records.td:11",
// out:   "classes":["Step","Instruction"],
// out:   "fields":[{"name":"Heat","type":"bits<2>","value":[0,1]},{"name":"Text","type":"string","value":"stir\n\"well\""},{"name":"Minutes","type":"list<int>","value":[5]}]
// out: }
// out: $ show $FILE Instruction
// out: class Instruction  records.td:7
// out:
// out: Parameters
// out:   verb     string
// out:   minutes  int     5
// out:
// out: Fields
// out:   Heat     bits<2>    { 1, 0 }
// out:   Text     string     !strconcat(Instruction:verb, "\n"well"")
// out:   Minutes  list<int>  [Instruction:minutes]
// out:
// out: Classes
// out:   Step
// out: $ show $FILE Instruction --format json
// out: {
// out:   "version":1,
// out:   "kind":"class",
// out:   "name":"Instruction",
// out:   "source":"records.td:7",
// out:   "classes":["Step"],
// out:   "parameters":[{"name":"verb","type":"string"},{"name":"minutes","type":"int","value":5}],
// out:   "fields":[{"name":"Heat","type":"bits<2>","value":[0,1]},{"name":"Text","type":"string","value":{"kind":"complex","printable":"!strconcat(Instruction:verb, \"\n\"well\"\")"}},{"name":"Minutes","type":"list<int>","value":[{"kind":"var","printable":"Instruction:minutes","var":"Instruction:minutes"}]}]
// out: }

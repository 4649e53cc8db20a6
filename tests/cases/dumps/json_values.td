// ARGS: -dump-json
class Unused;
class Base;
class Derived : Base;
def op;
multiclass Pair { def _0 : Derived; }
defm P : Pair;
def : Base;
def Values {
  bit Flag = 1;
  int Large = -9223372036854775807;
  string Unset = ?;
  list<list<int>> Nested = [[], [1, 2]];
  Base Other = P_0;
  dag Tree = (op:$root 1:$a, $b, (op), "s");
  bits<2> rd;
  bit lone;
  int n;
  field bits<7> Inst = { 1, ?, rd, lone, !not(lone), !cast<bits<2>>(n){1} };
  field int Same = n;
  field int Sum = !add(n, 1);
  field bit One = rd{1};
}

// EXPECTED
// out: {"!instanceof":{"Base":["P_0","anonymous_0"],"Derived":["P_0"],"Unused":[]},"!tablegen_json_version":1,"P_0":{"!anonymous":false,"!fields":[],"!locs":["json_values.td:6","json_values.td:7"],"!name":"P_0","!superclasses":["Base","Derived"]},"Values":{"!anonymous":false,"!fields":["Inst","Same","Sum","One"],"!locs":["json_values.td:9"],"!name":"Values","!superclasses":[],"Flag":1,"Inst":[{"kind":"complex","printable":"!cast<bits<2>>(n){1}"},{"kind":"complex","printable":"!cast<bit>(!not(lone))"},{"kind":"var","printable":"lone","var":"lone"},{"index":0,"kind":"varbit","printable":"rd{0}","var":"rd"},{"index":1,"kind":"varbit","printable":"rd{1}","var":"rd"},null,1],"Large":-9223372036854775807,"Nested":[[],[1,2]],"One":null,"Other":{"def":"P_0","kind":"def","printable":"P_0"},"Same":{"kind":"var","printable":"n","var":"n"},"Sum":{"kind":"complex","printable":"!add(n, 1)"},"Tree":{"args":[[1,"a"],[null,"b"],[{"args":[],"kind":"dag","operator":{"def":"op","kind":"def","printable":"op"},"printable":"(op)"},null],["s",null]],"kind":"dag","name":"root","operator":{"def":"op","kind":"def","printable":"op"},"printable":"(op:$root 1:$a, ?:$b, (op), \"s\")"},"Unset":null,"lone":null,"n":null,"rd":[null,null]},"anonymous_0":{"!anonymous":true,"!fields":[],"!locs":["json_values.td:8"],"!name":"anonymous_0","!superclasses":["Base"]},"op":{"!anonymous":false,"!fields":[],"!locs":["json_values.td:5"],"!name":"op","!superclasses":[]}}

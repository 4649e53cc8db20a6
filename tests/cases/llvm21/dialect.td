// ARGS: -print-records
include "../inputs/dialect.td"

// EXPECTED
// out: ------------- Classes -----------------
// out: class Choice<int Choice:n = ?> {
// out:   int Taken = !cond(Made<0: Choice:n>.N: Made<0: !add(Choice:n, 1)>.N, Made<0: !add(Choice:n, 2)>.N: 0);
// out: }
// out: class Logic<int Logic:a = ?, int Logic:b = ?> {
// out:   int Both = !and(Logic:a, Made<0: Logic:b>.N);
// out: }
// out: class Low<bit Low:on = ?> {
// out:   bits<2> Word = { 0, !cond(Low:on: Low:on) };
// out: }
// out: class Made<int Made:n = ?> {
// out:   int N = Made:n;
// out: }
// out: class Waiting<int Waiting:b = ?> {	// Logic
// out:   int Both = 0;
// out: }
// out: ------------- Defs -----------------
// out: def anonymous_0 {	// Made
// out:   int N = 10;
// out: }
// out: def anonymous_1 {	// Made
// out:   int N = 11;
// out: }
// out: def anonymous_2 {	// Made
// out:   int N = 12;
// out: }
// out: def chosen {	// Choice
// out:   int Taken = 11;
// out: }
// out: def leaf {
// out: }
// out: def names {
// out:   dag Written = (op:$name 1);
// out:   dag Joined = (op 1, 2);
// out:   dag Mapped = (op:$name op);
// out: }
// out: def op {
// out: }
// out: def ruled_out {	// Logic
// out:   int Both = 0;
// out: }

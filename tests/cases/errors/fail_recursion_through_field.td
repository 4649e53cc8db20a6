// DIFFERS: the reference overflows its stack.
class Triangle<int n> {
  bit Done = !le(n, 0);
  int Total = !if(Done, 0, !add(n, Triangle<!sub(n, 1)>.Total));
}
def Sum : Triangle<4>;

// EXPECTED
// err: fail_recursion_through_field.td:4:36: error: evaluation nests more than 10000 deep; only an !if or a !cond that tests template arguments, and no field, can end a recursion [too-deep]
// err:   int Total = !if(Done, 0, !add(n, Triangle<!sub(n, 1)>.Total));
// err:                                    ^
// err: note: the recursion is Triangle<n = 3> -> Triangle<n = 2> -> ...
// err: fail_recursion_through_field.td:4:7: note: while evaluating field 'Total' of 'anonymous_0'
// err:   int Total = !if(Done, 0, !add(n, Triangle<!sub(n, 1)>.Total));
// err:       ^
// err: note: 'anonymous_0' is Triangle<n = 3>
// err: fail_recursion_through_field.td:4:7: note: while evaluating field 'Total' of 'Sum'
// err:   int Total = !if(Done, 0, !add(n, Triangle<!sub(n, 1)>.Total));
// err:       ^
// err: fail_recursion_through_field.td:6:5: note: while building 'Sum'
// err: def Sum : Triangle<4>;
// err:     ^

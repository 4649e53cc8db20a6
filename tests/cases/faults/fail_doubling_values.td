// Each of these is small in memory, since equal parts are stored once, and vast when written out.
// DIFFERS: the reference has no limit.
def op;
defvar Dag = !foldl((op 1), !range(60), half, i, (op half, half));
defvar Table = !listsplat(!listsplat(1, 100000), 100000);
class Sum<int n> { int Total = !foldl(n, !range(60), half, i, !add(half, half)); }

// EXPECTED
// err: fail_doubling_values.td:4:14: error: a value has more than 67108864 parts, written out [too-large]
// err: defvar Dag = !foldl((op 1), !range(60), half, i, (op half, half));
// err:              ^
// err: fail_doubling_values.td:5:16: error: a value has more than 67108864 parts, written out [too-large]
// err: defvar Table = !listsplat(!listsplat(1, 100000), 100000);
// err:                ^
// err: fail_doubling_values.td:6:32: error: a value has more than 67108864 parts, written out [too-large]
// err: class Sum<int n> { int Total = !foldl(n, !range(60), half, i, !add(half, half)); }
// err:                                ^

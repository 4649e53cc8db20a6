// DIFFERS: the reference has no limit.
def op;
defvar Nested = !foldl((op), !range(4001), inner, i, (op inner));

// EXPECTED
// err: fail_limit_value_depth.td:3:17: error: a value nests more than 4000 deep [too-deep]
// err: defvar Nested = !foldl((op), !range(4001), inner, i, (op inner));
// err:                 ^

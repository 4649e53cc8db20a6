// DIFFERS: the reference has no limit.
defvar Doubled = !foldl("x", !range(27), text, i, text # text);

// EXPECTED
// err: fail_limit_string_length.td:2:18: error: a string is longer than 67108864 bytes [too-large]
// err: defvar Doubled = !foldl("x", !range(27), text, i, text # text);
// err:                  ^

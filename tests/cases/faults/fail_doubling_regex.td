// DIFFERS: the reference has no limit.
defvar Fine = !match("a", "^([{]{2,90}|a){1,80}\\{99999}?");
defvar Repeats = !match("a", "((a{255}){255}){255}");
defvar Groups = !match("a", !foldl("(", !range(20), half, i, half # half));

// EXPECTED
// err: fail_doubling_regex.td:3:18: error: matching a regular expression takes more than 67108864 steps [too-large]
// err: defvar Repeats = !match("a", "((a{255}){255}){255}");
// err:                  ^
// err: fail_doubling_regex.td:4:17: error: cannot match "((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((((...": it is nested too deep [bad-regex]
// err: defvar Groups = !match("a", !foldl("(", !range(20), half, i, half # half));
// err:                 ^

// DIFFERS: the reference has no limit.
defvar A = !range(16777217);
defvar B = !listsplat(0, 16777217);
foreach i = 0...9223372036854775807 in def C#i;

// EXPECTED
// err: fail_limit_list_length.td:2:12: error: a list would have more than 16777216 elements [too-large]
// err: defvar A = !range(16777217);
// err:            ^
// err: fail_limit_list_length.td:3:12: error: a list would have more than 16777216 elements [too-large]
// err: defvar B = !listsplat(0, 16777217);
// err:            ^
// err: fail_limit_list_length.td:4:13: error: a list would have more than 16777216 elements [too-large]
// err: foreach i = 0...9223372036854775807 in def C#i;
// err:             ^

// DIFFERS: the reference reads past the end of this file, which has no last newline.
def Kept;
#ifdef NEVER_SET
def Skipped;
// EXPECTED
// err: fail_missing_endif.td:4:13: error: the file ends before an #endif [missing-endif]
// err: def Skipped;
// err:             ^
// err: fail_missing_endif.td:3:1: note: this conditional is still open
// err: #ifdef NEVER_SET
// err: ^

#ifdef
#endif

// EXPECTED
// err: fail_macro_without_name.td:1:7: error: a macro name must follow #ifdef [bad-directive]
// err: #ifdef
// err:       ^

#ifdef WIDE
#else
#else
#endif

// EXPECTED
// err: fail_second_else.td:3:1: error: a conditional can have only one #else [stray-directive]
// err: #else
// err: ^
// err: fail_second_else.td:2:1: note: the first is here
// err: #else
// err: ^

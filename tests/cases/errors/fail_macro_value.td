#define WIDTH 32

// EXPECTED
// err: fail_macro_value.td:1:15: error: only a comment may follow #define on its line; macros have no values [bad-directive]
// err: #define WIDTH 32
// err:               ^

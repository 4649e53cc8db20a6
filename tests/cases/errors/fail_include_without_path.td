include registers

// EXPECTED
// err: fail_include_without_path.td:1:9: error: a quoted path must follow 'include' [bad-include]
// err: include registers
// err:         ^

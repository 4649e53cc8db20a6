// Patterns rely on some of LLVM's value types.
// ARGS: -gen-dag-isel
// DIFFERS: the reference fails sooner, on a class that is missing.
class ValueType;

// EXPECTED
// err: fail_missing_type.td:1:1: error: patterns need the value type 'Other'; include "llvm/Target/Target.td" [missing-value-type]
// err: // Patterns rely on some of LLVM's value types.
// err: ^

// Records that a pattern cannot use.
// ARGS: -gen-dag-isel
// DIFFERS: the reference reads complex patterns before any pattern, and stops there.
include "../dag_isel/inputs/machine.td"

def Large : HwMode<[HasWide]>;
def Small : HwMode<[HasFast]>;
def only_large : ValueTypeByHwMode<[Large], [i64]>;
def OnlyLarge : RegisterClass<"Finch", [only_large], 32, (add F0)> { let Size = 64; }
def ByMode : RegClassByHwMode<[Small], [OnlyLarge]>;
def glued : ComplexPattern<i32, 1, "select", [], [SDNPOutGlue]>;
def NoClass : RegisterOperand<Word> { let RegClass = RegisterClassLike<>; }
def ONE : Unary;

def : Pat<(abs ByMode:$a), (ONE $a)>;
def : Pat<(abs glued:$a), (ONE Word:$a)>;
def : Pat<(abs NoClass:$a), (ONE $a)>;

// EXPECTED
// err: fail_records.td:10:5: error: in mode 'Small', 'ByMode' is 'OnlyLarge', whose type 'only_large' has no choice for that mode [no-type-in-mode]
// err: def ByMode : RegClassByHwMode<[Small], [OnlyLarge]>;
// err:     ^
// err: fail_records.td:8:5: note: 'only_large' is defined here
// err: def only_large : ValueTypeByHwMode<[Large], [i64]>;
// err:     ^
// err: fail_records.td:15:1: note: this pattern uses it
// err: def : Pat<(abs ByMode:$a), (ONE $a)>;
// err: ^
// err: fail_records.td:11:5: error: 'glued' is matched by a function, so it cannot be commutative or associative, and its only glue can be 'SDNPOptInGlue' [complex-pattern-property]
// err: def glued : ComplexPattern<i32, 1, "select", [], [SDNPOutGlue]>;
// err:     ^
// err: fail_records.td:16:1: note: this pattern uses it
// err: def : Pat<(abs glued:$a), (ONE Word:$a)>;
// err: ^
// err: fail_records.td:12:5: error: 'NoClass' needs a register class where it has 'anonymous_14459' [not-a-register-class]
// err: def NoClass : RegisterOperand<Word> { let RegClass = RegisterClassLike<>; }
// err:     ^
// err: fail_records.td:17:1: note: this pattern uses it
// err: def : Pat<(abs NoClass:$a), (ONE $a)>;
// err: ^

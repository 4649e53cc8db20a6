// ARGS: -gen-directive-impl
include "inputs/language.td"

def Eager : EnumVal<"eager", 1, true>;
def Start : Word<"start"> { let enumClauseValue = "Kind"; let allowedClauseValues = [Eager]; }
def Spawn : Step<"spawn", AS_Block>;
def Declare : Step<"declare", AS_Declaration>;
def Both : Step<"spawn declare", AS_FromLeaves, [Spawn, Declare]>;

// EXPECTED
// err: Included from fail_traits.td:2:
// err: inputs/language.td:3:5: error: one directive of 'Tasks' must set 'isDefault', to stand for unknown words [no-default]
// err: def Tasks : DirectiveLanguage {
// err:     ^
// err: Included from fail_traits.td:2:
// err: inputs/language.td:3:5: error: one clause of 'Tasks' must set 'isDefault', to stand for unknown words [no-default]
// err: def Tasks : DirectiveLanguage {
// err:     ^
// err: fail_traits.td:5:5: error: one value of 'Start' must set 'isDefault', to stand for unknown words [no-default]
// err: def Start : Word<"start"> { let enumClauseValue = "Kind"; let allowedClauseValues = [Eager]; }
// err:     ^
// err: fail_traits.td:8:5: error: the leaves of 'Both' apply both to 'AS_Block' and to 'AS_Declaration' [mixed-associations]
// err: def Both : Step<"spawn declare", AS_FromLeaves, [Spawn, Declare]>;
// err:     ^
// err: fail_traits.td:7:5: note: this leaf has 'AS_Declaration'
// err: def Declare : Step<"declare", AS_Declaration>;
// err:     ^

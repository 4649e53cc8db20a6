// Each bad constraint has its own error, and all are reported in one run.
// ARGS: -gen-emitter
include "../inputs/tiny.td"

class Bad : Byte<(outs Reg:$rd, Reg:$carry), (ins Reg:$ra, Reg:$rb, mem:$address)>;
def A : Bad { let Constraints = "$ra=$rd"; }
def B : Bad { let Constraints = "$ra = $cary"; }
def C : Bad { let Constraints = "$ra = $rb"; }
def D : Bad { let Constraints = "$rd = $carry"; }
def E : Bad { let Constraints = "$ra = $rd,$rb = $rd"; }
def F : Bad { let Constraints = "$ra = $rd,@earlyclobber $ra"; }
def G : Bad { let Constraints = "$address = $rd"; }

// EXPECTED
// err: fail_constraints.td:6:5: error: constraint '$ra=$rd' of 'A' must read '$a = $b' or '@earlyclobber $a', with blanks just so [malformed-constraint]
// err: def A : Bad { let Constraints = "$ra=$rd"; }
// err:     ^
// err: fail_constraints.td:6:19: note: 'Constraints' was set here
// err: def A : Bad { let Constraints = "$ra=$rd"; }
// err:                   ^
// err: fail_constraints.td:7:5: error: 'B' has no operand named '$cary'; did you mean 'carry'? [unknown-operand]
// err: def B : Bad { let Constraints = "$ra = $cary"; }
// err:     ^
// err: fail_constraints.td:7:19: note: 'Constraints' was set here
// err: def B : Bad { let Constraints = "$ra = $cary"; }
// err:                   ^
// err: fail_constraints.td:8:5: error: a tie joins an output and an input, but '$ra' and '$rb' of 'C' are both inputs [tie-direction]
// err: def C : Bad { let Constraints = "$ra = $rb"; }
// err:     ^
// err: fail_constraints.td:8:19: note: 'Constraints' was set here
// err: def C : Bad { let Constraints = "$ra = $rb"; }
// err:                   ^
// err: fail_constraints.td:9:5: error: a tie joins an output and an input, but '$rd' and '$carry' of 'D' are both outputs [tie-direction]
// err: def D : Bad { let Constraints = "$rd = $carry"; }
// err:     ^
// err: fail_constraints.td:9:19: note: 'Constraints' was set here
// err: def D : Bad { let Constraints = "$rd = $carry"; }
// err:                   ^
// err: fail_constraints.td:10:5: error: only one input of 'E' may be tied to '$rd' [several-ties]
// err: def E : Bad { let Constraints = "$ra = $rd,$rb = $rd"; }
// err:     ^
// err: fail_constraints.td:10:19: note: 'Constraints' was set here
// err: def E : Bad { let Constraints = "$ra = $rd,$rb = $rd"; }
// err:                   ^
// err: fail_constraints.td:11:5: error: '$ra' of 'F' may have only one constraint [several-constraints]
// err: def F : Bad { let Constraints = "$ra = $rd,@earlyclobber $ra"; }
// err:     ^
// err: fail_constraints.td:11:19: note: 'Constraints' was set here
// err: def F : Bad { let Constraints = "$ra = $rd,@earlyclobber $ra"; }
// err:                   ^
// err: fail_constraints.td:12:5: error: operand '$address' of 'G' has 2 parts; name the one that is meant [whole-complex-operand]
// err: def G : Bad { let Constraints = "$address = $rd"; }
// err:     ^
// err: fail_constraints.td:12:19: note: 'Constraints' was set here
// err: def G : Bad { let Constraints = "$address = $rd"; }
// err:                   ^

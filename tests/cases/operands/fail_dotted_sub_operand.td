// A named part has no parts.
// ARGS: -gen-emitter
include "../inputs/tiny.td"

def Bad : Byte<(outs Reg:$rd), (ins (mem $rn, $disp):$address)> {
  let Constraints = "$rn.base = $rd";
}

// EXPECTED
// err: fail_dotted_sub_operand.td:5:5: error: '$rn.base' in 'Bad' looks inside '$rn', which is itself a part of '$address' [dotted-sub-operand]
// err: def Bad : Byte<(outs Reg:$rd), (ins (mem $rn, $disp):$address)> {
// err:     ^
// err: fail_dotted_sub_operand.td:6:7: note: 'Constraints' was set here
// err:   let Constraints = "$rn.base = $rd";
// err:       ^

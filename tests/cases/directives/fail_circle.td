// ARGS: -gen-directive-impl
// DIFFERS: the reference overflows its stack.
include "inputs/language.td"

let isDefault = true in {
  def Wait : Word<"wait">;
  def Again : Step<"again", AS_FromLeaves, [!cast<Directive>("Again")]>;
}

// EXPECTED
// err: fail_circle.td:7:7: error: 'Again' is among its own leaves [circular-directive]
// err:   def Again : Step<"again", AS_FromLeaves, [!cast<Directive>("Again")]>;
// err:       ^

// ARGS: -gen-subtarget
include "../inputs/predicated.td"

def Always : DepBreakingClass<[XOR], TruePred>;
def Never : DepBreakingClass<[ADD, XOR], FalsePred>;
let SchedModel = Core in
  def : IsZeroIdiomFunction<[Always, Never]>;

// EXPECTED
// err: fail_opcode_twice.td:5:5: error: 'Core' already has a rule for 'XOR' in 'isZeroIdiom' [duplicate-opcode-rule]
// err: def Never : DepBreakingClass<[ADD, XOR], FalsePred>;
// err:     ^
// err: fail_opcode_twice.td:4:5: note: this is the first
// err: def Always : DepBreakingClass<[XOR], TruePred>;
// err:     ^

// The executor reads a type as a signed byte.
// ARGS: -gen-global-isel
// DIFFERS: the reference writes the numbers, which the executor takes for remembered types.
include "inputs/table_target.td"

def ONE : Unary<Words>;
foreach i = 0...127 in {
  def p#i#_t : PtrValueType<i32, i>;
  def : Pat<(i32 (ctpop !cast<ValueType>("p"#i#"_t"):$a)), (ONE $a)>;
}

// EXPECTED
// err: Included from fail_table_types.td:4:
// err: inputs/table_target.td:5:5: error: the number of types in the rules of 'Toy' is 129, but LLVM's match table holds only 0 to 128 [table-too-large]
// err: def Toy : Target { let InstructionSet = ToyInstructions; }
// err:     ^

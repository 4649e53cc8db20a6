// What LLVM 19 builds in another order, constrains in another way, or skips.
// ARGS: -gen-global-isel -warn-on-skipped-patterns
// EXPECT: reference
include "../global_isel/inputs/table_target.td"

let Namespace = "Toy" in {
  def low : SubRegIndex<32>;
  let SubRegIndices = [low] in def W : RegisterWithSubRegs<"w", [R0]>;
}
def Wide : RegisterClass<"Toy", [i64], 64, (add W)>;
def ADDW : Binary<Words>;
def MULW : Binary<Words> { let Defs = [FLAGS]; }
def MOV : Unary<Words>;
def ADDI : WithImmediate<Words, i32imm>;
let Uses = [FLAGS] in def CARRY : Unary<Words>;
let mayLoad = true in def LOAD : Unary<Words>;

def : Pat<(i32 (sextloadi8 Words:$a)), (LOAD $a)>;
def : Pat<(i32 (xor Words:$a, -1)), (ADDI (ADDW (MOV $a), (MOV (MOV $a))), -1000)>;
def : Pat<(i32 (mulhu Words:$a, Words:$b)), (CARRY (MULW $a, $b))>;
def : Pat<(i32 (fp_to_sint f32:$a)), (MOV (i32 (COPY_TO_REGCLASS $a, Words)))>;
def : Pat<(i32 (trunc Wide:$a)), (EXTRACT_SUBREG Wide:$a, low)>;

// These two give no rule.
def : Pat<(i32 (abs Words:$a)), (ADDW $a, (i32 zero_reg))>;
def : Pat<(i32 (sub Words:$a, (mul Words:$b, Words:$c))), (ADDW $a, (ADDW $b, $c))>;

// EXPECTED
// err: global_isel.td:25:1: warning: GlobalISel skips this pattern: 'zero_reg' cannot stand there in this release of LLVM [skipped-pattern]
// err: def : Pat<(i32 (abs Words:$a)), (ADDW $a, (i32 zero_reg))>;
// err: ^
// err: global_isel.td:26:1: warning: GlobalISel skips this pattern: in this release of LLVM, its result needs a class or a type before '$b' [skipped-pattern]
// err: def : Pat<(i32 (sub Words:$a, (mul Words:$b, Words:$c))), (ADDW $a, (ADDW $b, $c))>;
// err: ^

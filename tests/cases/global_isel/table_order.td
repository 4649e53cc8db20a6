// Many rules of one score, whose lists of checks differ in length: priority is not transitive among
// them, so the order shows which pairs the sort compared. No switch or group hides it.
// ARGS: -gen-global-isel -optimize-match-table=false
// EXPECT: reference
include "inputs/table_target.td"

def LOAD : Unary<Words> { let mayLoad = true; }
def SHIFT : Binary<Words>;
def SHIFTI : WithImmediate<Words, i32imm>;

class Load<SDPatternOperator base> : PatFrag<(ops node:$p), (base node:$p)> { let IsLoad = true; }
def plain_load : Load<ld> { let IsUnindexed = true; }
def aligned_load : Load<ld> { let MinAlignment = 4; }
def local_load : Load<ld> { let AddressSpaces = [3]; }
def byte_load : Load<ld> { let MemoryVT = i8; }
defvar loads = [aligned_load, plain_load, byte_load, plain_load, local_load];

foreach i = 0...40 in {
  defvar load = loads[!and(!xor(!mul(i, 7), !srl(i, 2)), 3)];
  defvar other = loads[!add(!and(!srl(!mul(i, 5), 1), 3), 1)];
  if !and(!srl(!mul(i, 11), 2), 1) then
    def : Pat<(i32 (load Words:$p)), (LOAD $p)>;
  else
    def : Pat<(i32 (other i32:$p)), (LOAD $p)>;
}

// With equal scores, a constant comes before any G_CONSTANT, and another instruction before both.
let AddedComplexity = 2 in def : Pat<(shl i32:$a, (i32 imm:$b)), (SHIFTI $a, imm:$b)>;
def : Pat<(shl i32:$a, (i32 1)), (SHIFTI $a, 1)>;
let AddedComplexity = 2 in def : Pat<(shl i32:$a, (i32 (abs i32:$b))), (SHIFT $a, $b)>;
let AddedComplexity = 5 in def : Pat<(shl i32:$a, i32:$b), (SHIFT $a, $b)>;

// EXPECTED

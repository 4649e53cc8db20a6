// ARGS: -gen-global-isel
// DIFFERS: the reference writes these numbers, and the executor misreads them.
include "inputs/table_target.td"

def LOAD : Unary<Words> { let mayLoad = true; }
class Load : PatFrag<(ops node:$p), (load node:$p)> { let IsLoad = true; }
def page_load : Load { let MinAlignment = 4096; }
def any_load : Load { let AddressSpaces = !range(256); }

def far_load : Load { let AddressSpaces = [1, 128]; }
def four : PatFrag<(ops node:$a, node:$b, node:$c, node:$d),
                   (sub (sub node:$a, node:$b), (sub node:$c, node:$d)), "return true;"> {
  let GISelPredicateCode = "return true;";
  let PredicateCodeUsesOperands = true;
}
def FOUR : Op<(outs Words:$x), (ins Words:$a, Words:$b, Words:$c, Words:$d)>;
def remote : PtrValueType<i32, 0x1000000>;

def : Pat<(four i32:$a, i32:$b, i32:$c, i32:$d), (FOUR $a, $b, $c, $d)>;
def : Pat<(abs remote:$p), (LOAD $p)>;
def : Pat<(i32 (far_load i32:$p)), (LOAD $p)>;
def : Pat<(i32 (page_load i32:$p)), (LOAD $p)>;
def : Pat<(i32 (any_load i32:$p)), (LOAD $p)>;

// EXPECTED
// err: fail_table_limits.td:19:1: error: the number of operands for one C++ predicate of 'anonymous_14459' is 4, but LLVM's match table holds only 0 to 3 [rule-too-large]
// err: def : Pat<(four i32:$a, i32:$b, i32:$c, i32:$d), (FOUR $a, $b, $c, $d)>;
// err: ^
// err: fail_table_limits.td:20:1: error: the address space of 'anonymous_14460' is 16777216, but LLVM's pointer type holds only 0 to 16777215 [rule-too-large]
// err: def : Pat<(abs remote:$p), (LOAD $p)>;
// err: ^
// err: fail_table_limits.td:21:1: error: the address space of 'anonymous_14461' is 128, but LLVM's match table holds only 0 to 127 [rule-too-large]
// err: def : Pat<(i32 (far_load i32:$p)), (LOAD $p)>;
// err: ^
// err: fail_table_limits.td:22:1: error: the alignment of 'anonymous_14462' is 4096, but LLVM's match table holds only 0 to 255 [rule-too-large]
// err: def : Pat<(i32 (page_load i32:$p)), (LOAD $p)>;
// err: ^
// err: fail_table_limits.td:23:1: error: the number of address spaces of 'anonymous_14463' is 256, but LLVM's match table holds only 0 to 255 [rule-too-large]
// err: def : Pat<(i32 (any_load i32:$p)), (LOAD $p)>;
// err: ^

// What fragments ask of an access to memory.
// ARGS: -gen-global-isel -optimize-match-table=false -warn-on-skipped-patterns
// EXPECT: reference
include "inputs/selector.td"

class Load<PatFrag inner = load> : PatFrag<(ops node:$address), (inner node:$address)>;

let IsLoad = true in {
  def near_load : Load { let AddressSpaces = [1, 127]; }
  def aligned_load : Load { let MinAlignment = 8; }
}
let IsAtomic = true in {
  def acquiring : Load<atomic_load_nonext_32> { let IsAtomicOrderingAcquire = true; }
  def strong : Load<atomic_load_nonext_32> { let IsAtomicOrderingAcquireOrStronger = true; }
  def weak : Load<atomic_load_nonext_32> { let IsAtomicOrderingReleaseOrStronger = false; }
}

foreach access = [load, extloadi1, sextloadi8, zextloadi16, near_load, aligned_load,
                  acquiring, strong, weak] in
  def : Pat<(i32 (access Word:$address)), (LOAD $address)>;
foreach access = [store, truncstore, truncstorei8] in
  def : Pat<(access Word:$value, Word:$address), (STORE $value, $address)>;

// An instruction without outputs may stand for a node whose value nothing reads.
def unused_add : PatFrag<(ops node:$address, node:$value),
                         (atomic_load_add_i32 node:$address, node:$value)> { let HasNoUse = true; }
let mayLoad = true, mayStore = true in def BUMP : Op<(outs), (ins Word:$address, Word:$value)>;
def : Pat<(unused_add Word:$address, Word:$value), (BUMP $address, $value)>;

// EXPECTED

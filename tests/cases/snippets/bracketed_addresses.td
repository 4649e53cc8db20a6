// An address that only the assembly string shows. A write-back waits for the address and not for
// the data, and the next round's load would miss what was stored.
// COMMAND: snippets $FILE --all-paths
include "inputs/chain.td"

let mayLoad = true in {
  def Indexed : Op<(outs Int:$d), (ins Int:$p, Int:$i), "ld $d, [$p, $i]">;
  def Offset : Op<(outs Int:$d), (ins Int:$p, i32imm:$n), "ld $d, ${n}(${p})">;
  def NamesOutput : Op<(outs Float:$d, Int:$q), (ins Int:$p), "ld $d, [$q]+"> {
    let Constraints = "$p = $q";
  }
}
let mayStore = true in {
  def Push : Op<(outs Int:$q), (ins Int:$a, Int:$p), "st $a, [$p]+"> {
    let Constraints = "$p = $q";
  }
  def StoreIndexed : Op<(outs), (ins Int:$a, Int:$p, Int:$i), "st $a, [$p, $i]">;
  def Nested : Op<(outs), (ins Int:$a, Int:$p), "store(($p), $a)">;
}

// EXPECTED
// out: opcode        strategy         path          instructions
// out: Indexed       load-to-address  $p -> $d      Indexed R3 R3 R1
// out: Indexed       load-to-address  $i -> $d      Indexed R3 R1 R3
// out: Offset        load-to-address  $p -> $d      Offset R1 R1 i_0x0
// out: Push          beside-memory    $p -> $q      Push R2 R3 R2
// out: StoreIndexed  store-then-load  $a -> memory  StoreIndexed R3 R0 R1; Indexed R3 R0 R1
// out:
// out: load-to-address  the result of the load feeds its own address
// out: store-then-load  a load of the same place brings the stored value back
// out: beside-memory    the chain runs through registers, beside the memory operand
// err: NamesOutput: no snippet: it touches memory, but no operand gives a base register
// err: Nested: no snippet: it touches memory, but no operand gives a base register
// err: 5 snippets for 4 of 6 opcodes
// err:       2  unknown-address: it touches memory, but no operand gives a base register

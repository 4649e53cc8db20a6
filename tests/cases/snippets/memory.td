// Strategy 4, with an address found from its operand's type.
// COMMAND: snippets $FILE
include "inputs/chain.td"

let mayLoad = true in {
  def LoadWord : Op<(outs Int:$d), (ins address:$at)>;
  def LoadByte : Op<(outs Int:$d), (ins address:$at)>;
  def LoadFloat : Op<(outs Float:$d), (ins address:$at)>;
  def AddFrom : Op<(outs Int:$d), (ins Int:$a, address:$at)>;
  def CompareWith : Op<(outs), (ins Int:$a, address:$at)> { let Defs = [FLAGS]; }
}
let mayStore = true in {
  def StoreWord : Op<(outs), (ins Int:$a, address:$at)>;
  def StoreByte : Op<(outs), (ins Int:$a, address:$at)>;
  def AddTo : Op<(outs), (ins Int:$a, address:$at)> { let mayLoad = true; }
}
// Its pattern says that it loads.
def Inferred : Op<(outs Int:$d), (ins Int:$p), "ld $d, [$p]"> {
  let Pattern = [(set Int:$d, (load Int:$p))];
}

def ToInt : Op<(outs Int:$d), (ins Float:$a)>;
def Set : Op<(outs Int:$d), (ins)> { let Uses = [FLAGS]; }

// EXPECTED
// out: opcode       strategy           path              instructions
// out: AddFrom      beside-memory      $a -> $d          AddFrom R3 R3 R0 i_0x0
// out: AddFrom      load-to-address    $at.base -> $d    AddFrom R3 R0 R3 i_0x0
// out: AddTo        read-modify-write  memory -> memory  AddTo R2 R3 i_0x0
// out: CompareWith  beside-memory      $a -> FLAGS       CompareWith R0 R3 i_0x0; Set R0
// out: Inferred     load-to-address    $p -> $d          Inferred R3 R3
// out: LoadByte     load-to-address    $at.base -> $d    LoadByte R3 R3 i_0x0
// out: LoadFloat    load-to-address    $at.base -> $d    LoadFloat F1 R3 i_0x0; ToInt R3 F1
// out: LoadWord     load-to-address    $at.base -> $d    LoadWord R1 R1 i_0x0
// out: StoreByte    store-then-load    $a -> memory      StoreByte R3 R0 i_0x0; LoadByte R3 R0 i_0x0
// out: StoreWord    store-then-load    $a -> memory      StoreWord R0 R3 i_0x0; LoadWord R0 R3 i_0x0
// out:
// out: load-to-address    the result of the load feeds its own address
// out: store-then-load    a load of the same place brings the stored value back
// out: read-modify-write  it loads what it stored the round before
// out: beside-memory      the chain runs through registers, beside the memory operand
// err: Set: no snippet: no partner carries a result back to an input
// err: ToInt: no snippet: no partner carries a result back to an input
// err: 10 snippets for 9 of 11 opcodes
// err:       2  no-partner: no partner carries a result back to an input

// ARGS: -gen-searchable-tables
// SHOW: Lowerings[] =
// SHOW: Index[] =
include "../inputs/tiny.td"
include "llvm/TableGen/SearchableTable.td"

def ADD : Op<(outs), (ins)>;
def SUB : Op<(outs), (ins)>;
def ZERO : Op<(outs), (ins)> { let isPseudo = true; }
let TargetPrefix = "a" in def int_a_zero : Intrinsic<[]>;

class Lowering<Instruction to, Intrinsic from> { Instruction To = to; Intrinsic From = from; }
def : Lowering<SUB, int_ssub_sat>;
def : Lowering<ZERO, int_a_zero>;
def : Lowering<ADD, int_sadd_sat>;

def Lowerings : GenericTable {
  let FilterClass = "Lowering";
  let Fields = ["To", "From"];
  let PrimaryKey = ["To"];
  let PrimaryKeyName = "findByOpcode";
}
def findByIntrinsic : SearchIndex { let Table = Lowerings; let Key = ["From"]; }

// EXPECTED
// out: constexpr Lowering Lowerings[] = {
// out:   {ZERO, Intrinsic::a_zero}, // 0
// out:   {ADD, Intrinsic::sadd_sat}, // 1
// out:   {SUB, Intrinsic::ssub_sat}, // 2
// out: };
// out:   static const struct IndexType Index[] = {
// out:     {Intrinsic::sadd_sat, 1},
// out:     {Intrinsic::ssub_sat, 2},
// out:     {Intrinsic::a_zero, 0},
// out:   };

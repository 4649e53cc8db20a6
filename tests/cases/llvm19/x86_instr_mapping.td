// ARGS: -gen-x86-instr-mapping -I $ROOT/tests/cases/architectures
// SHOW: X86NFTransformTable
// DIFFERS: the reference goes by the second column, so that a binary search misses a row.
include "../architectures/inputs/x86.td"

foreach name = ["ADD16ri", "ADD16ri8", "ADD16ri8_NF", "ADD16ri_NF"] in
  def name : I<0x81, REGISTER, "add", (outs), (ins)>;

// EXPECTED
// out: static const X86TableEntry X86NFTransformTable[] = {
// out:   {X86::ADD16ri, X86::ADD16ri_NF},
// out:   {X86::ADD16ri8, X86::ADD16ri8_NF},
// out: };

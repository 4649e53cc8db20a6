// Only a masked instruction that moves elements must not take in a masked load.
// ARGS: -gen-x86-fold-tables -I $ROOT/tests/cases/architectures
// SHOW: NonFoldableWithSameMaskTable
// DIFFERS: the reference crashes unless every instruction that it has listed exists.
include "../architectures/inputs/x86.td"

multiclass WithMask<int opcode, string text> {
  defm "" : Unary<opcode, text, VR128X, f128mem>, Evex;
  def rrk : I<opcode, FromRegister, text, (outs VR128X:$d), (ins VK8WM:$k, VR128X:$s)>, Masked;
  def rmk : I<opcode, FromMemory, text, (outs VR128X:$d), (ins VK8WM:$k, f128mem:$s)>, Masked;
}
defm VMOVSHDUPZ128 : WithMask<0x16, "vmovshdup">;
defm VSQRTPSZ128 : WithMask<0x51, "vsqrtps">;

// EXPECTED
// out: static const unsigned NonFoldableWithSameMaskTable[] = {
// out:   X86::VMOVSHDUPZ128rrk,
// out: };

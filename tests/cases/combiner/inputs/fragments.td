include "inputs/machine.td"

def extension : GICombinePatFrag<(outs root:$wide), (ins $narrow), [
  (pattern (G_ZEXT $wide, $narrow)),
  (pattern (G_SEXT $wide, $narrow):$mi, [{ return isPositive(${narrow}, *${mi}); }])]>;
def scaled : GICombinePatFrag<(outs root:$out), (ins gi_mo:$in, gi_imm:$by), [
  (pattern (G_MUL $out, $in, $by)),
  (pattern (COPY i32:$t, $in), (G_SHL $out, $t, $by), [{ return ${by} < 32; }])]>;
def small : GICombinePatFrag<(outs), (ins $value), [
  (pattern [{ return isByte(${value}); }]), (pattern [{ return isHalf(${value}); }])]>;

def as_root : Rule<(match (extension $d, $x), [{ return isCheap(${x}); }]),
                   (apply (G_ANYEXT $d, $x))> {
  let Predicates = [HasMul];
}
def nested : Rule<(match (scaled $s, $x, 4):$scale, (G_TRUNC $d, $s), (small $s):$test),
                  (apply [{ shrink(${d}, ${s}); }])> {
  let MaxPermutations = 4;
}
def with_data : GICombineRule<(defs root:$d, unsigned_matchinfo:$bits),
  (match (G_FREEZE $d, $x), [{ return count(${x}, ${bits}); }]), (apply [{ use(${bits}); }])>;
def inferred : Rule<(match (G_MUL $d, $x, -1)),
  (apply (G_SUB $t, 0, $x, (MIFlags NoSWrap, (not NoUWrap))), (G_TINY_SWAP $d, $t, 2))>;

def Combiner : Pass<[as_root, nested, with_data, inferred]>;

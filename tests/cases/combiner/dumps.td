// ARGS: -gen-global-isel-combiner -combiners=Combiner -gicombiner-stop-after-parse -gicombiner-debug-typeinfer
// DIFFERS: both dumps are in a format of our own.
include "inputs/fragments.td"

// EXPECTED
// out: rule 0: as_root
// out:   requires HasMul
// out:   match
// out:     (extension $d, $x)  // the root
// out:     [{ return isCheap(${x}); }]
// out:   apply
// out:     (G_ANYEXT $d, $x)  // replaces the root
// out:   fragment extension: [root:$wide] from [gi_mo:$narrow]
// out:     alternative 0
// out:       (G_ZEXT $wide, $narrow)
// out:     alternative 1
// out:       (G_SEXT $wide, $narrow):$mi
// out:       [{ return isPositive(${narrow}, *${mi}); }]
// out:   2 permutations
// out:
// out: rule 1: nested
// out:   match
// out:     (scaled $s, $x, 4):$scale
// out:     (G_TRUNC $d, $s)  // the root
// out:     (small $s):$test
// out:   apply
// out:     [{ shrink(${d}, ${s}); }]
// out:   fragment scaled: [root:$out] from [gi_mo:$in, gi_imm:$by]
// out:     alternative 0
// out:       (G_MUL $out, $in, $by)
// out:     alternative 1
// out:       (COPY i32:$t, $in)
// out:       (G_SHL $out, i32:$t, $by)
// out:       [{ return ${by} < 32; }]
// out:   fragment small: [] from [gi_mo:$value]
// out:     alternative 0
// out:       [{ return isByte(${value}); }]
// out:     alternative 1
// out:       [{ return isHalf(${value}); }]
// out:   4 permutations
// out:
// out: rule 2: with_data
// out:   data $bits: unsigned
// out:   match
// out:     (G_FREEZE $d, $x)  // the root
// out:     [{ return count(${x}, ${bits}); }]
// out:   apply
// out:     [{ use(${bits}); }]
// out:
// out: rule 3: inferred
// out:   match
// out:     (G_MUL $d, $x, -1)  // the root
// out:   apply
// out:     (G_SUB GITypeOf<"$d">:$t, (GITypeOf<"$d"> 0), $x, (MIFlags NoSWrap, (not NoUWrap)))
// out:     (G_TINY_SWAP $d, GITypeOf<"$d">:$t, 2)  // replaces the root
// out:
// err: types in as_root
// err:   (G_ANYEXT $d, $x)
// err: types in inferred
// err:   alike: $t, $d, $x
// err:   (G_SUB GITypeOf<"$d">:$t, (GITypeOf<"$d"> 0), $x, (MIFlags NoSWrap, (not NoUWrap)))
// err:     operand 0 gets the type of $d
// err:     operand 1 gets the type of $d
// err:   (G_TINY_SWAP $d, GITypeOf<"$d">:$t, 2)
// err:     operand 2 has no type, so it is a plain immediate and no register

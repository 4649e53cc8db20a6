// ARGS: -gen-intrinsic-impl
// DIFFERS: the reference knows no such property, and does not check.
include "../ir/inputs/plain_intrinsics.td"

class Range<int position, int lower, int upper> : IntrinsicProperty {
  int ArgNo = position;
  int Lower = lower;
  int Upper = upper;
}
def int_roll : Intrinsic<[Byte], [], [Range<0, 1, 7>]>;

// EXPECTED
// err: fail_intrinsic_attributes.td:10:5: error: 'int_roll' has a Range, which the tables of LLVM 19 lack [unsupported-attribute]
// err: def int_roll : Intrinsic<[Byte], [], [Range<0, 1, 7>]>;
// err:     ^

// ARGS: -gen-intrinsic-impl -DDEVELOPMENT_TREE
include "../ir/inputs/plain_intrinsics.td"

def int_absent : Intrinsic<[Whole], [LLVMDependentType<1>], []>;
def int_early : Intrinsic<[], [Byte, Byte], [ImmArg<1, DefaultValue<1>>]>;
def int_large : Intrinsic<[], [Byte], [ImmArg<1, DefaultValue<256>>]>;
def int_varying : Intrinsic<[Whole], [Byte], [ImmArg<1, DefaultValue<1>>]>;

// EXPECTED
// err: fail_intrinsic_impl.td:4:38: error: a type of 'int_absent' follows its overloaded type 1, but it has only 1, numbered from 0 [bad-intrinsic-types]
// err: def int_absent : Intrinsic<[Whole], [LLVMDependentType<1>], []>;
// err:                                      ^
// err: fail_intrinsic_impl.td:4:5: note: 'int_absent' is defined here
// err: def int_absent : Intrinsic<[Whole], [LLVMDependentType<1>], []>;
// err:     ^
// err: fail_intrinsic_impl.td:5:5: error: the defaults of 'int_early' must be for its last parameters, and one for each [bad-default-argument]
// err: def int_early : Intrinsic<[], [Byte, Byte], [ImmArg<1, DefaultValue<1>>]>;
// err:     ^
// err: fail_intrinsic_impl.td:6:5: error: the default for parameter 0 of 'int_large' is 256, which is no unsigned integer of type 'i8' [bad-default-argument]
// err: def int_large : Intrinsic<[], [Byte], [ImmArg<1, DefaultValue<256>>]>;
// err:     ^
// err: fail_intrinsic_impl.td:7:5: error: 'int_varying' is overloaded, so its parameters can have no defaults [bad-default-argument]
// err: def int_varying : Intrinsic<[Whole], [Byte], [ImmArg<1, DefaultValue<1>>]>;
// err:     ^

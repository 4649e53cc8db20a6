// Idle has the later set's bit in both.
// ARGS: -gen-dfa-packetizer
// SHOW: ResourceIndices[]
// SHOW: TransitionInfo =
include "../codegen/inputs/two_pipes.td"

def : Processor<"wide", Wide, []>;

// EXPECTED
// out: constexpr unsigned ToyResourceIndices[] = {
// out:   0, 1, 0, 1,
// out: };
// out: const std::array<NfaStatePair, 2> ToyTransitionInfo = {{
// out:   /* 0 */ {0, 4}, {0, 0},
// out: }};

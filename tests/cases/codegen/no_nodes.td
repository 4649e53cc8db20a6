// ARGS: -gen-sd-node-info -warn-on-skipped-nodes=false
// SHOW: GENERATED_OPCODE_END
include "../inputs/tiny.td"

def unqualified : SDNode<"PLAIN", SDTNone>;

// EXPECTED
// out: static constexpr unsigned GENERATED_OPCODE_END = ISD::BUILTIN_OP_END;

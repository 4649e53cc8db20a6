// ARGS: -gen-arm-target-def
// SHOW: ARM_ARCHITECTURE(ENUM)
// Enough families for an `llvm::StringMap` to grow three times.
include "inputs/features.td"

class Extension;
foreach i = 0...59 in def : SubtargetFeature<"core"#i, "ARMProcFamily", "Core"#!div(!mul(i, 5), 6)>;
foreach i = 4...8 in def : SubtargetFeature<"v"#i, "ARMArch", "V"#i>;

// EXPECTED
// out: #define ARM_ARCHITECTURE(ENUM)
// out: #endif
// out: ARM_ARCHITECTURE(V8)
// out: ARM_ARCHITECTURE(V6)
// out: ARM_ARCHITECTURE(V4)
// out: ARM_ARCHITECTURE(V7)
// out: ARM_ARCHITECTURE(V5)
// out: #undef ARM_ARCHITECTURE

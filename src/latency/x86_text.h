#pragma once

#include "latency/mc_client.h"

namespace tablewright {

/// Where LLVM's printer gives text that its assembler refuses, or takes for another opcode, puts
/// in a spelling that it takes for this one.
void mend_x86_text(const ConcreteInstruction& concrete, Translation& translation);

}  // namespace tablewright

// X86 in 64-bit mode, in a Linux process.
#include "latency/targets/tables.h"

namespace tablewright {

TargetTable x86_table() {
  return {
      .triple = "x86_64-unknown-linux-gnu",
      .hardware_mode = "X86_64",
      .false_predicates = "Not64BitMode In16BitMode In32BitMode",
      .reserved_registers = "RSP RIP",
  };
}

}  // namespace tablewright

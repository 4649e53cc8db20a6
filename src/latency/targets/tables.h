// The targets that have a table. Each is in a file of its own, and `table_of` lists them.
#pragma once

#include "latency/target_table.h"

namespace tablewright {

TargetTable aarch64_table();
TargetTable mips_table();
TargetTable powerpc_table();
TargetTable riscv_table();
TargetTable x86_table();

}  // namespace tablewright

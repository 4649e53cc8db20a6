#include "latency/target_table.h"

#include "latency/targets/tables.h"
#include "model/target.h"
#include "model/target_definition.h"

namespace tablewright {

TargetTable table_of(const Target& target) {
  const std::string_view name = target.part<TargetDefinition>().name;
  if (name == "AArch64") return aarch64_table();
  if (name == "Mips") return mips_table();
  if (name == "PPC") return powerpc_table();
  if (name == "RISCV") return riscv_table();
  if (name == "X86") return x86_table();
  return {};
}

}  // namespace tablewright

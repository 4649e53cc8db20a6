#include "latency/target_table.h"

#include "latency/targets/tables.h"
#include "model/target.h"
#include "model/target_definition.h"

namespace tablewright {

TargetTable table_of(const Target& target) {
  const std::string_view name = target.part<TargetDefinition>().name;
  if (name == "X86") return x86_table();
  return {};
}

}  // namespace tablewright

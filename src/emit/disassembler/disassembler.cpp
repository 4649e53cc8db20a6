// The tables that turn machine code into an `MCInst`.
#include "emit/action.h"
#include "model/target.h"
#include "model/target_definition.h"
#include "records/record.h"

namespace tablewright {
namespace {

Output generate_decision_tables(const Job& job) {
  const auto& target = job.target.part<TargetDefinition>();
  fail(target.record.error("not-built", "the disassembler of '{}' cannot be generated yet",
                           target.name));
}

Output generate_disassembler(const Job& job) {
  // A target whose encodings are not given by `Inst` has tables of its own, chosen by its name.
  [[maybe_unused]] const std::string_view name = job.target.part<TargetDefinition>().name;
  return generate_decision_tables(job);
}

}  // namespace

extern const Action kGenDisassembler{"gen-disassembler", "Generate the decoder of machine code",
                                     generate_disassembler};

}  // namespace tablewright

#include "latency/results/host_snippets.h"

#include "latency/target_table.h"
#include "model/instructions/instruction_set.h"
#include "model/registers/registers.h"
#include "model/target.h"

namespace tablewright {

SnippetOptions options_for_host(const Target& target, SnippetOptions options) {
  // The timing loop has the first two, and gives the others, which are APX's, no value.
  const NameList forbidden = "R14 R15 R1[6-9] R2[0-9] R3[01]";
  for (const Register& named : target.part<Registers>().all()) {
    if (forbidden.contains(named.name)) options.forbidden.push_back(&named);
  }
  options.all_paths = true;
  return options;
}

void find_snippets(Results& results, const Target& target) {
  SnippetOptions options{.seed = results.runs.front().seed.value_or(0)};
  for (const std::string& name : results.runs.front().forbidden) {
    if (const Register* named = target.part<Registers>().find(name))
      options.forbidden.push_back(named);
  }
  const TargetTable table = table_of(target);
  SnippetGenerator generator(target, table, options_for_host(target, options));
  for (OpcodeResults& opcode : results.opcodes) {
    const Instruction* instruction = target.part<InstructionSet>().find(opcode.name);
    if (instruction == nullptr) continue;
    for (PathResult& it : opcode.paths)
      it.snippet = generator.find(*instruction, it.path, it.partners);
    if (opcode.throughput) opcode.throughput->snippet = generator.generate_copies(*instruction);
  }
}

}  // namespace tablewright

#include "latency/report/rows.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

#include "latency/results/merging.h"
#include "model/instructions/instruction_set.h"
#include "model/patterns/inferred_flags.h"
#include "model/target.h"

namespace tablewright {
namespace {

/// True if they differ.
bool count_difference(const Timed& a, const Timed& b, bool (*is_same)(double, double),
                      SweepDifference& difference) {
  if (!(a.cycles || a.is_flagged()) || !(b.cycles || b.is_flagged())) return false;
  ++difference.common;
  if (a.cycles && b.cycles && is_same(*a.cycles, *b.cycles)) return false;
  ++(a.cycles && b.cycles ? difference.differing : difference.flagged);
  return a.cycles && b.cycles;
}

void keep_differences(Report& report, const Target& target) {
  absl::flat_hash_map<std::string, const OpcodeResults*> others;
  for (const OpcodeResults& it : report.other->opcodes) others.emplace(it.name, &it);
  std::vector<ReportRow> kept;
  for (ReportRow row : report.rows) {
    const auto found = others.find(row.opcode->name);
    if (found == others.end()) continue;
    const Instruction* instruction = target.part<InstructionSet>().find(row.opcode->name);
    const bool stores =
        instruction != nullptr &&
        target.part<InferredFlags>().of(*instruction).has(InstructionFlag::kMayStore);
    SweepDifference& counts = stores ? report.difference_of_stores : report.difference;
    row.other = find_same_path(*found->second, *row.path);
    bool differs = row.other != nullptr &&
                   count_difference(row.path->round, row.other->round, is_same_latency, counts);
    if (row.throughput != nullptr && found->second->throughput) {
      row.other_throughput = &*found->second->throughput;
      differs |= count_difference(row.throughput->copy, row.other_throughput->copy,
                                  is_same_throughput, counts);
    }
    if (differs) kept.push_back(row);
  }
  report.rows = std::move(kept);
}

}  // namespace

Report make_report(const Results& results, const Comparison* comparison, const Results* other,
                   std::span<const std::string> chosen, const Target& target) {
  Report report{results, comparison, other};
  for (std::size_t i = 0; i < results.opcodes.size(); ++i) {
    const OpcodeResults& opcode = results.opcodes[i];
    if (!chosen.empty() && std::ranges::count(chosen, opcode.name) == 0) continue;
    report.has_throughput |= opcode.throughput.has_value();
    for (std::size_t path = 0; path < opcode.paths.size(); ++path) {
      ReportRow& row = report.rows.emplace_back(&opcode, &opcode.paths[path]);
      if (path == 0 && opcode.throughput) row.throughput = &*opcode.throughput;
      if (comparison == nullptr) continue;
      row.judged = &comparison->opcodes()[i].paths[path];
      if (row.throughput != nullptr) row.judged_opcode = &comparison->opcodes()[i];
    }
  }
  if (other != nullptr) keep_differences(report, target);
  return report;
}

}  // namespace tablewright

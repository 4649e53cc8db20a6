#include "editor/instruction_card.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <set>

#include "base/utf8.h"
#include "explore/show/summary.h"
#include "model/instructions/instruction_records.h"
#include "model/instructions/instruction_set.h"
#include "model/scheduling/processors.h"
#include "records/record_set.h"

namespace tablewright::editor {
namespace {

using CostRow = std::array<std::string, 4>;

std::string operands_line(const InstructionSummary& summary) {
  std::array<std::vector<std::string>, 2> lists;
  for (const OperandSummary& it : summary.operands)
    lists[it.is_output ? 0 : 1].push_back(fmt::format("{}:${}", it.type, it.name));
  const auto list = [](std::string_view op, const std::vector<std::string>& items) {
    return fmt::format("({}{}{})", op, items.empty() ? "" : " ", fmt::join(items, ", "));
  };
  return list("outs", lists[0]) + ", " + list("ins", lists[1]);
}

std::string encodings_text(const InstructionSummary& summary) {
  std::string text;
  for (const EncodingSummary& it : summary.encodings) {
    text += it.mode.empty() ? "\n" : fmt::format("\nIn {}:\n", it.mode);
    for (const std::string& line : it.diagram) text += line + '\n';
  }
  return text;
}

/// Variants give a choice, as in "0 or 1". Nothing if the model has no costs for the instruction.
std::optional<CostRow> cost_row(const SchedulingSummary& summary) {
  std::set<std::int64_t> latencies;
  std::set<std::int64_t> micro_ops;
  std::vector<std::string> resources;
  for (const VariantSummary& variant : summary.variants) {
    if (!variant.problem.empty()) continue;
    latencies.insert(variant.latency);
    micro_ops.insert(variant.micro_ops);
    resources.clear();  // The last variant is the default.
    for (const ResourceSummary& it : variant.resources) {
      const std::int64_t cycles = it.release - it.acquire;
      if (it.is_named)
        resources.push_back(cycles == 1 ? std::string(it.name)
                                        : fmt::format("{} x{}", it.name, cycles));
    }
  }
  if (latencies.empty()) return std::nullopt;
  return {{std::string(summary.model), fmt::to_string(fmt::join(latencies, " or ")),
           fmt::to_string(fmt::join(micro_ops, " or ")),
           fmt::to_string(fmt::join(resources, ", "))}};
}

std::string costs_text(const Target& target, const Record& record) {
  if (target.part<InstructionSet>().find_numbered(record) == nullptr) return "";
  std::vector<CostRow> rows{{"Model", "Latency", "Micro-ops", "Resources"}};
  std::set<const ProcessorModel*> seen;
  for (const Processor& processor : target.part<Processors>().all()) {
    if (!seen.insert(processor.model).second) continue;
    Diagnostics ignored;
    ignored.attempt([&] {
      const SchedulingRequest request{processor.name, std::nullopt, InstrForm::kMachineInstr};
      if (auto row = cost_row(summarise_scheduling(target, record, request, ignored)))
        rows.push_back(std::move(*row));
    });
  }
  if (rows.size() == 1) return "";
  const auto width = [&](std::size_t column) {
    return std::ranges::max(rows, {}, [&](const CostRow& it) { return it[column].size(); })[column]
        .size();
  };
  const std::array widths{width(0), width(1), width(2)};
  std::string text = "\n";
  for (const CostRow& it : rows) {
    text += fmt::format("{:{}}  {:{}}  {:{}}  {}\n", it[0], widths[0], it[1], widths[1], it[2],
                        widths[2], it[3]);
  }
  return text;
}

}  // namespace

std::string instruction_card(const Target& target, const Record& record) {
  if (!InstructionRecords(target.records()).is_machine_instruction(record)) return "";
  std::string text;
  Diagnostics().attempt([&] {
    const InstructionSummary summary = summarise_instruction(
        target, InstructionReader(target.records()).read(record), std::nullopt);
    if (!summary.assembly.empty()) text += printable_text(summary.assembly) + '\n';
    text += operands_line(summary) + '\n';
    if (!summary.features.empty()) text += fmt::format("Needs {}\n", summary.features);
    text += encodings_text(summary);
  });
  Diagnostics().attempt([&] { text += costs_text(target, record); });
  return text;
}

}  // namespace tablewright::editor

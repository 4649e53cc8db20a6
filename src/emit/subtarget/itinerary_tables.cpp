#include "emit/subtarget/itinerary_tables.h"

#include <algorithm>
#include <map>

#include "base/code_writer.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/subtarget/class_tables.h"
#include "model/scheduling/processors.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace {

using Placed = ItineraryTables::Placed;
using ItineraryRow = ItineraryTables::Row;

class Packer {
 public:
  explicit Packer(ItineraryTables& tables) : tables_(tables) {}

  ItineraryRow place(const ItinerarySet& set, const Itinerary* itinerary) {
    ItineraryRow row{itinerary};
    if (itinerary == nullptr) return row;
    if (!itinerary->stages.empty()) row.first_stage = place_stages(set, *itinerary);
    // Operand cycles are never shared, not even by two models with one set of itineraries:
    // subtarget/itineraries.td pins this.
    if (!itinerary->operand_cycles.empty()) {
      row.first_operand = operand_count_;
      tables_.operands.push_back({&set, itinerary, operand_count_});
      operand_count_ += itinerary->operand_cycles.size();
    }
    return row;
  }

 private:
  /// Each set numbers its own units, so two sets share only stages that have none.
  std::size_t place_stages(const ItinerarySet& set, const Itinerary& itinerary) {
    const bool has_units = std::ranges::any_of(
        itinerary.stages, [](const ItineraryStage& it) { return !it.units.empty(); });
    const auto [known, is_new] =
        starts_.try_emplace(std::pair(has_units ? &set : nullptr, itinerary.stages), stage_count_);
    if (is_new) {
      tables_.stages.push_back({&set, &itinerary, stage_count_});
      stage_count_ += itinerary.stages.size();
    }
    return known->second;
  }

  ItineraryTables& tables_;
  std::map<std::pair<const ItinerarySet*, std::vector<ItineraryStage>>, std::size_t> starts_;
  std::size_t stage_count_ = 1;
  std::size_t operand_count_ = 1;
};

void print_units(const ItinerarySet& set, CodeWriter& out) {
  if (set.units.empty()) return;
  {
    const Namespace units(out, fmt::format("{}FU", set.name));
    for (std::size_t i = 0; i < set.units.size(); ++i) {
      out.line("const InstrStage::FuncUnits {} = 1ULL << {};", set.units[i]->name(), i);
    }
  }
  out.line();
  if (set.bypasses.empty()) return;
  {
    const Namespace bypasses(out, fmt::format("{}Bypass", set.name));
    out.line("const unsigned NoBypass = 0;");
    for (std::size_t i = 0; i < set.bypasses.size(); ++i) {
      out.line("const unsigned {} = 1 << {};", set.bypasses[i]->name(), i);
    }
  }
  out.line();
}

void print_stages(const ItineraryTables& tables, std::string_view target, CodeWriter& out) {
  out.comment(
      "A stage's cycles, the units that can serve it, the cycles until the next, its kind.");
  out.open("extern const llvm::InstrStage {}Stages[] =", target);
  out.line("{0, 0, 0, llvm::InstrStage::Required},");
  for (auto [set, itinerary, index] : tables.stages) {
    for (const ItineraryStage& stage : itinerary->stages) {
      std::string units;
      for (const Record* unit : stage.units) {
        units.append(units.empty() ? "" : " | ").append(set->name).append("FU::") += unit->name();
      }
      out.line("{{{}, {}, {}, (llvm::InstrStage::ReservationKinds){}}}, // {}", stage.cycles,
               units.empty() ? "0" : units, stage.next_after, stage.reservation, index++);
    }
  }
  out.line("{0, 0, 0, llvm::InstrStage::Required}");
  out.close("};\n");
}

void append_cycles(std::string& line, const Placed& placed) {
  for (const std::int64_t cycle : placed.itinerary->operand_cycles) {
    append_number(line, cycle);
    line += ", ";
  }
}

/// One for each operand cycle, since LLVM reads both arrays by one index.
void append_bypasses(std::string& line, const Placed& placed) {
  const Itinerary& itinerary = *placed.itinerary;
  for (std::size_t i = 0; i < itinerary.operand_cycles.size(); ++i) {
    if (i < itinerary.bypasses.size()) {
      line.append(placed.set->name).append("Bypass::").append(itinerary.bypasses[i]->name());
    } else {
      line += '0';
    }
    line += ", ";
  }
}

void print_by_operand(const ItineraryTables& tables, void (*append)(std::string&, const Placed&),
                      CodeWriter& out) {
  out.line("0,");
  for (const Placed& placed : tables.operands) {
    std::string line;
    append(line, placed);
    append_number(line += "// ", placed.start);
    out.line(line);
  }
  out.line("0");
  out.close("};\n");
}

void print_table(const ItineraryTables::Table& table, std::span<const InstructionClass> classes,
                 Release release, CodeWriter& out) {
  constexpr TextByRelease kQualifier{{kLlvm20, "const"}, {kNewestLlvm, "constexpr"}};
  out.comment("By class: micro-ops, and where its stages and its operand cycles start and end.");
  out.open("static {} llvm::InstrItinerary {}[] =", kQualifier[release], table.set->name);
  const Itinerary nothing{};
  for (std::size_t i = 0; i < table.rows.size(); ++i) {
    const ItineraryRow& row = table.rows[i];
    const Itinerary& it = row.itinerary != nullptr ? *row.itinerary : nothing;
    out.line("{{{}, {}, {}, {}, {}}}, // {} {}", it.micro_ops, row.first_stage,
             row.first_stage + it.stages.size(), row.first_operand,
             row.first_operand + it.operand_cycles.size(), i, class_label(classes[i].name));
  }
  out.line("{0, uint16_t(~0U), uint16_t(~0U), uint16_t(~0U), uint16_t(~0U)}");
  out.close("};\n");
}

/// Each unit and each forwarding path is a bit of a mask.
void check_set(const ItinerarySet& set, const FieldWidths& widths) {
  widths.functional_units.fit(set.units.size(), *set.record, "number of functional units");
  widths.bypasses.fit(set.bypasses.size(), *set.record, "number of bypasses");
}

void check_row(const ItineraryRow& row, const ItinerarySet& set, const FieldWidths& widths) {
  if (row.itinerary == nullptr) return;
  const Itinerary& it = *row.itinerary;
  widths.itinerary_offset.fit(row.first_stage + it.stages.size(), *set.record, "number of stages");
  widths.itinerary_offset.fit(row.first_operand + it.operand_cycles.size(), *set.record,
                              "number of operand cycles");
  widths.itinerary_micro_ops.fit(it.micro_ops, *it.record, "number of micro-ops");
  for (const ItineraryStage& stage : it.stages) {
    widths.stage_cycles.fit(stage.cycles, *it.record, "length of a stage");
    widths.stage_step.fit(stage.next_after, *it.record, "time to the next stage");
  }
  for (const std::int64_t cycle : it.operand_cycles) {
    widths.operand_cycle.fit(cycle, *it.record, "cycle of an operand");
  }
}

}  // namespace

ItineraryTables plan_itinerary_tables(const Target& target) {
  const FieldWidths& widths = target.widths();
  const auto& itineraries = target.part<Itineraries>();
  ItineraryTables tables{target.part<InstructionClasses>().all(), itineraries.sets()};
  Packer packer(tables);
  for (const ProcessorModel& model : target.part<Processors>().models()) {
    if (!model.has_itineraries) continue;
    ItineraryTables::Table table{&itineraries.of(model)};
    for (const Itinerary* it : table.set->by_class)
      table.rows.push_back(packer.place(*table.set, it));
    if (std::ranges::count(tables.tables, table.set, &ItineraryTables::Table::set) != 0) continue;
    check_set(*table.set, widths);
    for (const ItineraryRow& row : table.rows) check_row(row, *table.set, widths);
    tables.tables.push_back(std::move(table));
  }
  return tables;
}

void print_itinerary_tables(const ItineraryTables& tables, std::string_view target, Release release,
                            CodeWriter& out) {
  if (tables.tables.empty()) return;
  for (const ItinerarySet& set : tables.sets) print_units(set, out);
  print_stages(tables, target, out);
  out.comment("The cycle in which each operand is read or written.");
  out.open("extern const unsigned {}OperandCycles[] =", target);
  print_by_operand(tables, append_cycles, out);
  out.comment("The forwarding path of each of those operands.");
  out.open("extern const unsigned {}ForwardingPaths[] =", target);
  print_by_operand(tables, append_bypasses, out);
  for (const ItineraryTables::Table& table : tables.tables) {
    print_table(table, tables.classes, release, out);
  }
}

}  // namespace tablewright

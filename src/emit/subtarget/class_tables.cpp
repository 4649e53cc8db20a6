#include "emit/subtarget/class_tables.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <optional>
#include <tuple>

#include "base/code_writer.h"
#include "emit/cpp/literals.h"
#include "model/scheduling/processors.h"
#include "model/scheduling/resources.h"
#include "model/scheduling/sched_classes.h"
#include "model/scheduling/timings.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace {

using Entry = ClassTables::Entry;
using Row = ClassTables::Row;
using Run = ClassTables::Run;

/// What LLVM's headers put in place of a count of micro-ops.
constexpr unsigned kUnknownMark = 8191;
constexpr unsigned kVariantMark = 8190;

/// A row has the starts of its runs and then their lengths, of which two are bytes.
constexpr Releases kPackedRows = after(kLlvm22);

/// Places each run where its entries first occur, even across earlier runs, or else at the end.
///
/// A run that was appended may next be found earlier: after X, the run X X is at X's own place.
/// From then on its place is settled. subtarget/shared_runs.td pins this.
class RunPacker {
 public:
  RunPacker(std::vector<Entry>& entries, const FieldWidth& start, const FieldWidth& length)
      : entries_(entries), start_(start), length_(length) {
    append(Entry{});
  }

  Run place(const std::vector<Entry>& run, const ProcessorModel& model) {
    if (run.empty()) return {};
    return {start_.fit(find_or_append(run), *model.record, "offset of a run of costs"),
            length_.fit(run.size(), *model.record, "length of a run of costs")};
  }

 private:
  std::size_t find_or_append(const std::vector<Entry>& run) {
    if (const auto known = settled_.find(run); known != settled_.end()) return known->second;
    for (const std::size_t start : places_[run.front()]) {
      if (start + run.size() > entries_.size()) break;
      if (std::equal(run.begin(), run.end(), &entries_[start])) return settled_[run] = start;
    }
    for (const Entry& entry : run) append(entry);
    return entries_.size() - run.size();
  }

  void append(const Entry& entry) {
    places_[entry].push_back(entries_.size());
    entries_.push_back(entry);
  }

  std::vector<Entry>& entries_;
  const FieldWidth& start_;
  const FieldWidth& length_;
  /// Where each entry occurs, ascending.
  absl::flat_hash_map<Entry, std::vector<std::size_t>> places_;
  absl::flat_hash_map<std::vector<Entry>, std::size_t> settled_;
};

class RowMaker {
 public:
  RowMaker(ClassTables& tables, const FieldWidths& widths)
      : widths_(widths),
        uses_(tables.uses, widths.cost_offset, widths.cost_count),
        latencies_(tables.latencies, widths.cost_offset, widths.cost_count),
        advances_(tables.advances, widths.cost_offset, widths.cost_offset) {}

  Row row_for(const Timing& timing, const ProcessorModel& model) {
    if (timing.kind == Timing::Kind::kVariant) return {kVariantMark};
    Row row{timing.kind == Timing::Kind::kUnknown ? kUnknownMark : timing.micro_ops,
            timing.begins_group, timing.ends_group, timing.retires_out_of_order};
    check_costs(timing);
    const auto id_of = [](const ReadWrite* it) { return it != nullptr ? it->id : 0; };
    run_.clear();
    for (const ResourceUse& use : timing.uses) {
      run_.push_back({use.resource->id, use.release, use.acquire});
    }
    row.uses = uses_.place(run_, model);
    run_.clear();
    for (const WriteTiming& write : timing.writes) {
      run_.push_back({write.latency, id_of(write.forwarded_as)});
    }
    row.latencies = latencies_.place(run_, model);
    run_.clear();
    for (const ReadTiming& read : timing.reads) {
      run_.push_back({read.use, id_of(read.from),
                      widths_.read_advance.fit(read.cycles, *read.record, "advance")});
    }
    row.advances = advances_.place(run_, model);
    return row;
  }

 private:
  /// Each write by itself first, so that an error names the one to correct. A sum is blamed on its
  /// last part.
  void check_costs(const Timing& timing) const {
    const Record* last = nullptr;
    for (const WriteTiming& write : timing.writes) {
      for (const WriteCost* step : write.steps) {
        last = step->record;
        widths_.latency.fit(step->latency, *last, "latency");
        widths_.micro_ops.fit(step->micro_ops, *last, "number of micro-ops");
        check_uses(step->uses, *last, "release cycle");
      }
      if (last != nullptr)
        widths_.latency.fit(write.latency, *last, "latency, with the writes before it,");
      if (const ReadWrite* named = write.forwarded_as)
        widths_.write_id.fit(named->id, *named->record, "ID");
    }
    if (last == nullptr) return;
    widths_.micro_ops.fit(timing.micro_ops, *last,
                          "number of micro-ops, with the writes before it,");
    check_uses(timing.uses, *last, "release cycle, with the writes before it,");
  }

  /// No resource is acquired after its release.
  void check_uses(std::span<const ResourceUse> uses, const Record& owner,
                  std::string_view what) const {
    for (const ResourceUse& use : uses) {
      widths_.release_cycle.fit(use.release, owner, what);
      widths_.resource_id.fit(use.resource->id, *use.resource->record, "ID");
    }
  }

  const FieldWidths& widths_;
  RunPacker uses_;
  RunPacker latencies_;
  RunPacker advances_;
  std::vector<Entry> run_;
};

void print_entries(const std::vector<Entry>& entries, std::size_t fields, CodeWriter& out) {
  std::string line;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    line.clear();
    for (std::size_t field = 0; field < fields; ++field) {
      append_number(line += field == 0 ? "{" : ", ", entries[i][field]);
    }
    append_number(line += i == 0 || i + 1 < entries.size() ? "}, // " : "} // ", i);
    out.line(line);
  }
  out.close("};\n");
}

void append_row(std::string& line, const Row& row, bool is_packed) {
  append_number(line, row.micro_ops);
  for (const bool flag : {row.begins_group, row.ends_group, row.retires_out_of_order}) {
    line += flag ? std::string_view(", true") : std::string_view(", false");
  }
  const auto& [uses, latencies, advances] = std::tie(row.uses, row.latencies, row.advances);
  const auto numbers = is_packed ? std::array{advances.start,  uses.start,  latencies.start,
                                              advances.length, uses.length, latencies.length}
                                 : std::array{uses.start,       uses.length,    latencies.start,
                                              latencies.length, advances.start, advances.length};
  append_numbers(line += ',', numbers);
  line.pop_back();
}

void assert_lengths_fit(const ClassTables& tables, CodeWriter& out) {
  for (const auto& [name, run] :
       {std::pair("ProcRes", &Row::uses), std::pair("Latency", &Row::latencies)}) {
    std::int64_t longest = 0;
    for (const ClassTables::Model& model : tables.models) {
      for (const Row& row : model.rows) longest = std::max(longest, (row.*run).length);
    }
    out.line(R"(static_assert({} <= UINT8_MAX, "NumWrite{}Entries does not fit in uint8_t");)",
             longest, name);
  }
  out.line();
}

void print_rows(const ClassTables& tables, Release release, CodeWriter& out) {
  const bool is_packed = kPackedRows.has(release);
  const std::string_view runs =
      is_packed ? "starts, then lengths, in the last table above and the two before"
                : "start and length in each of the three tables above";
  std::vector<std::pair<std::string, std::string>> around;
  for (const ClassTables::Name& name : tables.names) {
    const std::string field =
        kPoolsClassNames.has(release) ? std::to_string(name.offset) : string_literal(name.text);
    around.emplace_back(fmt::format("{{DBGFIELD({}) ", field),
                        fmt::format("}}, // {} {}", around.size(), class_label(name.text)));
  }
  std::string line;
  for (const auto& [model, rows] : tables.models) {
    out.comment(
        fmt::format("By class: name; micro-ops ({} if unknown, {} for a variant); whether it "
                    "begins a group,\nends one and retires out of order; {}.",
                    kUnknownMark, kVariantMark, runs));
    out.open("static const llvm::MCSchedClassDesc {}SchedClasses[] =", model->name);
    for (std::size_t i = 0; i < rows.size(); ++i) {
      append_row(line = around[i].first, rows[i], is_packed);
      out.line(line += around[i].second);
    }
    out.close("};\n");
  }
}

}  // namespace

ClassTables plan_class_tables(const Target& target) try {
  const std::deque<SchedClass>& classes = target.part<SchedClasses>().all();
  ClassTables tables;
  RowMaker maker(tables, target.widths());
  for (const ProcessorModel& model : target.part<Processors>().models()) {
    if (!target.part<SchedResources>().of(model).has_costs) continue;
    TimingReader reader(target, model);
    // A row is reused only from its second making on, when `RunPacker` has settled its runs.
    absl::flat_hash_map<const Timing*, std::optional<unsigned>> settled(classes.size());
    std::vector<Row>& rows = tables.models.emplace_back(ClassTables::Model{&model}).rows;
    rows.reserve(classes.size());
    for (const SchedClass& it : classes) {
      const auto [entry, is_new] = settled.try_emplace(&reader.read(it));
      rows.push_back(entry->second ? rows[*entry->second] : maker.row_for(*entry->first, model));
      if (!is_new) entry->second = rows.size() - 1;
    }
  }
  for (const SchedClass& it : classes) {
    if (it.index != 0 && tables.models.empty()) break;
    const std::string_view name = it.index == 0 ? "InvalidSchedClass" : it.name;
    tables.names.push_back({name, tables.name_pool.add(name)});
  }
  return tables;
} catch (const Failure&) {
  TimingReader::check_all_models(target);  // The other models may have the same fault.
  throw;
}

void print_class_tables(const ClassTables& tables, std::string_view target, Release release,
                        const FlagValues& flags, CodeWriter& out) {
  if (kPackedRows.has(release)) assert_lengths_fit(tables, out);
  out.comment(
      "A resource, the cycle at which it is released, and the one at which it is acquired.");
  out.open("extern const llvm::MCWriteProcResEntry {}WriteProcResTable[] =", target);
  print_entries(tables.uses, 3, out);
  out.comment("A result's latency, and its write if a read has an advance from that.");
  out.open("extern const llvm::MCWriteLatencyEntry {}WriteLatencyTable[] =", target);
  print_entries(tables.latencies, 2, out);
  out.comment(
      "An operand, the write that feeds it (0 for any), and how many cycles late it is read.");
  out.open("extern const llvm::MCReadAdvanceEntry {}ReadAdvanceTable[] =", target);
  print_entries(tables.advances, 3, out);
  print_rows(tables, release, out);
  if (kPoolsClassNames.has(release)) {
    tables.name_pool.print(out, fmt::format("{}SchedClassNames", target), flags, release);
  }
}

std::string class_label(std::string_view name) {
  constexpr std::size_t kLongest = 48;
  return comment_text(name.substr(0, kLongest)) + (name.size() > kLongest ? "..." : "");
}

}  // namespace tablewright

#include "latency/report/summary.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "command/wording.h"
#include "model/instructions/instruction.h"
#include "model/scheduling/processors.h"

namespace tablewright {
namespace {

/// Opcodes by cause, in the order of a rank and then of their number.
class Tally {
 public:
  explicit Tally(bool lists_names) : lists_names_(lists_names) {}

  /// An empty name is only counted.
  void add(int rank, std::string_view heading, std::string_view cause, std::string_view name) {
    Line& line = lines_[{rank, fmt::format("{}{}{}", heading, cause.empty() ? "" : ": ", cause)}];
    ++line.count;
    if (lists_names_ && !name.empty() && (line.names.empty() || line.names.back() != name)) {
      line.names.push_back(name);
    }
  }

  void add(const Timed& timed, std::string_view name) {
    // There are dozens of features, and the rows name them.
    const bool lacks_feature = !lists_names_ && timed.reason.starts_with(kLacksFeature);
    add(static_cast<int>(timed.status), name_of(timed.status),
        lacks_feature ? std::string_view("the host lacks a feature") : timed.reason,
        timed.cycles ? "" : name);
  }

  void add(const Ruling& ruling) {
    if (ruling.agreement == Agreement::kNoFigure) return;
    const bool has_cause = ruling.agreement == Agreement::kIncomparable;
    add(-static_cast<int>(ruling.agreement), name_of(ruling.agreement),
        has_cause ? ruling.note : "", "");
  }

  /// Empty if nothing was added.
  std::string text(std::string_view title) const {
    std::vector<const decltype(lines_)::value_type*> order;
    for (const auto& it : lines_) order.push_back(&it);
    std::ranges::stable_sort(
        order, {}, [](auto* it) { return std::pair(it->first.first, -it->second.count); });
    std::string out = lines_.empty() ? "" : fmt::format("{}:\n", title);
    for (const auto* it : order) {
      out += fmt::format("{:7}  {}\n", it->second.count, it->first.second);
      for (const std::string_view name : it->second.names)
        out += fmt::format("           {}\n", name);
    }
    return out;
  }

 private:
  struct Line {
    std::ptrdiff_t count = 0;
    std::vector<std::string_view> names;
  };

  bool lists_names_;
  std::map<std::pair<int, std::string>, Line> lines_;
};

std::string difference_text(std::string_view subject, const SweepDifference& it) {
  return fmt::format("{}: {} in both, {} different, {} flagged in either\n", subject,
                     counted(it.common, "row"), it.differing, it.flagged);
}

}  // namespace

std::string print_results_summary(const Report& report, std::span<const OpcodeSnippets> refused,
                                  bool lists_names) {
  if (report.other != nullptr) {
    return difference_text("Stores aside", report.difference) +
           difference_text("Stores", report.difference_of_stores);
  }
  Tally latencies(lists_names);
  Tally throughputs(lists_names);
  Tally latency_rulings(false);
  Tally throughput_rulings(false);
  for (const ReportRow& row : report.rows) {
    if (!row.path->path.empty()) latencies.add(row.path->round, row.opcode->name);
    if (row.throughput != nullptr) throughputs.add(row.throughput->copy, row.opcode->name);
    if (row.judged != nullptr) latency_rulings.add(row.judged->ruling);
    if (row.judged_opcode != nullptr) throughput_rulings.add(row.judged_opcode->throughput);
  }
  Tally refusals(lists_names);
  for (const OpcodeSnippets& it : refused)
    refusals.add(0, "skipped", text_of(*it.refusal).words, it.instruction->name);

  std::string out = report.results.was_interrupted ? "The sweep was interrupted.\n" : "";
  out += latencies.text("Latencies on " + report.results.cpu) + throughputs.text("Throughputs") +
         refusals.text("Opcodes without a chain");
  if (report.comparison == nullptr) return out;
  const std::string_view cpu = report.comparison->processor().name;
  return out + latency_rulings.text(fmt::format("Latencies against the model of {}", cpu)) +
         throughput_rulings.text("Throughputs against it");
}

}  // namespace tablewright

// The tables in which llvm-exegesis finds a processor's hardware counters. The plan is the model's
// `PerformanceCounters`.
#include <algorithm>

#include "base/code_writer.h"
#include "base/sort_distinct.h"
#include "command/action.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "model/tables/performance_counters.h"
#include "model/target.h"

namespace tablewright {
namespace {

/// A main counter may be given by its numbers, and not by its name.
constexpr Releases kRawCounters = after(kLlvm22);

/// Each once, in bytewise order.
std::vector<std::string_view> counter_names(std::span<const CounterSet> sets) {
  std::vector<std::string_view> names;
  for (const CounterSet& set : sets) {
    names.insert(names.end(), {set.cycles.name, set.micro_ops.name});
    for (const IssueCounter& it : set.issue) names.push_back(it.counter);
    for (const ValidationCounter& it : set.validation) names.push_back(it.counter);
  }
  std::erase(names, "");
  sort_distinct(names);
  return names;
}

class CounterPrinter {
 public:
  CounterPrinter(std::string_view target, const PerformanceCounters& counters, Release release,
                 CodeWriter& out)
      : target_(target),
        counters_(counters),
        names_(counter_names(counters.sets)),
        release_(release),
        out_(out) {}

  void print() const {
    print_names();
    print_issue_counters();
    std::size_t first_issue_counter = 0;
    for (const CounterSet& set : counters_.sets) {
      print_validation_counters(set);
      print_set(set, first_issue_counter);
      first_issue_counter += set.issue.size();
    }
    print_bindings();
  }

 private:
  /// The C++ for a counter's name.
  std::string refer_to(std::string_view counter) const {
    if (counter.empty()) return "nullptr";
    return fmt::format("{}PfmCounterNames[{}]", target_,
                       std::ranges::lower_bound(names_, counter) - names_.begin());
  }

  /// The members of a `PfmCountersInfo` for it.
  std::string members_for(const MainCounter& counter) const {
    if (!kRawCounters.has(release_)) return refer_to(counter.name);
    if (!counter.is_raw()) return refer_to(counter.name) + ", -1, 0";
    return fmt::format("nullptr, {:#06x}, {:#04x}", counter.event, counter.unit_mask);
  }

  void print_names() const {
    out_.open("static const char *{}PfmCounterNames[] =", target_);
    for (std::size_t i = 0; i < names_.size(); ++i)
      out_.line("{}, // {}", string_literal(names_[i]), i);
    out_.close("};\n");
  }

  void print_issue_counters() const {
    if (std::ranges::all_of(counters_.sets, [](const auto& set) { return set.issue.empty(); })) {
      return;
    }
    out_.open("static const PfmCountersInfo::IssueCounter {}PfmIssueCounters[] =", target_);
    for (const CounterSet& set : counters_.sets) {
      for (const IssueCounter& it : set.issue) {
        out_.line("{{{}, {}}},", refer_to(it.counter), string_literal(it.resource));
      }
    }
    out_.close("};\n");
  }

  void print_validation_counters(const CounterSet& set) const {
    if (set.validation.empty()) return;
    out_.open("static const std::pair<ValidationEvent, const char *> {}{}ValidationCounters[] =",
              target_, set.name);
    for (const ValidationCounter& it : set.validation) {
      out_.line("{{{}, {}}},", it.event, refer_to(it.counter));
    }
    out_.close("};\n");
  }

  void print_set(const CounterSet& set, std::size_t first_issue_counter) const {
    const std::string issue = fmt::format("{}PfmIssueCounters + {}", target_, first_issue_counter);
    const std::string validation = fmt::format("{}{}ValidationCounters", target_, set.name);
    out_.open("static const PfmCountersInfo {}{} =", target_, set.name);
    out_.line("{}, // cycles", members_for(set.cycles));
    out_.line("{}, // micro-operations", members_for(set.micro_ops));
    out_.line("{}, {}, // by resource", set.issue.empty() ? "nullptr" : issue, set.issue.size());
    out_.line("{}, {} // for validation", set.validation.empty() ? "nullptr" : validation,
              set.validation.size());
    out_.close("};\n");
  }

  void print_bindings() const {
    out_.comment("In order of name, for a binary search. The empty name is the default.");
    out_.open("static const CpuAndPfmCounters {}CpuPfmCounters[] =", target_);
    for (const CounterBinding& it : counters_.bindings) {
      out_.line("{{{}, &{}{}}},", string_literal(it.processor), target_, it.set);
    }
    out_.close("};");
  }

  std::string_view target_;
  const PerformanceCounters& counters_;
  std::vector<std::string_view> names_;
  Release release_;
  CodeWriter& out_;
};

Output generate_exegesis(const Job& job) {
  const auto& counters = job.target.part<PerformanceCounters>();
  const std::string_view target = job.target.part<TargetDefinition>().name;
  CodeWriter out;
  write_banner(out, fmt::format("The hardware counters of {}'s processors.", target));
  CounterPrinter(target, counters, job.target.release(), out).print();
  return {out.take()};
}

}  // namespace

extern const Action kGenExegesis{.name = "gen-exegesis",
                                 .help = "Generate llvm-exegesis's hardware counters",
                                 .run = generate_exegesis};

}  // namespace tablewright

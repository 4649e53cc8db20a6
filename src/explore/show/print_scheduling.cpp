// The sections that `--cpu` adds: one for the processor, and one for each variant.
#include <fmt/format.h>

#include <algorithm>

#include "command/wording.h"
#include "explore/show/page.h"
#include "explore/show/printers.h"

namespace tablewright {
namespace {

std::string doubt_text(const DoubtSummary& doubt) {
  switch (doubt.kind) {
    case Doubt::Kind::kFunction:
      return fmt::format("the C++ function {}", doubt.subject);
    case Doubt::Kind::kCode:
      return fmt::format("the C++ text `{}`", doubt.subject);
    case Doubt::Kind::kOpenOperand:
      return fmt::format("operand {}", doubt.subject);
    case Doubt::Kind::kMisreadOperand:
      break;
  }
  return fmt::format("operand {}, which is missing or of the wrong kind", doubt.subject);
}

/// A row for each value, with the label on the first.
void add_rows(std::vector<Row>& rows, std::string label, const std::vector<std::string>& values) {
  for (const std::string& value : values) rows.push_back({std::exchange(label, ""), value});
}

Row idiom_row(const IdiomSummary& idiom) {
  std::string label(idiom.name);
  std::ranges::replace(label, '_', ' ');
  std::string answer = idiom.truth == Truth::kTrue ? "yes" : "no";
  if (idiom.doubt) answer = "unknown: depends on " + doubt_text(*idiom.doubt);
  return {label, idiom.source.empty() ? answer : fmt::format("{} ({})", answer, idiom.source)};
}

void print_processor(Page& page, const SchedulingSummary& summary) {
  std::vector<Row> rows{{"model", std::string(summary.model)}};
  if (summary.operands && !summary.operands->empty()) {
    rows.push_back({"operands", fmt::to_string(fmt::join(*summary.operands, ", "))});
  }
  if (!summary.rule_source.empty()) rows.push_back({"rule", summary.rule_source});
  for (const IdiomSummary& idiom : summary.idioms) {
    if (idiom.truth != Truth::kFalse || !idiom.source.empty()) rows.push_back(idiom_row(idiom));
  }
  std::vector<std::string> doubts;
  doubts.reserve(summary.doubts.size());
  for (const DoubtSummary& doubt : summary.doubts) {
    doubts.push_back("unknown: depends on " + doubt_text(doubt));
  }
  add_rows(rows, "variant", doubts);
  page.section(fmt::format("Scheduling on {}", summary.processor), std::move(rows));
}

void add_choice(std::vector<Row>& rows, std::string label, const ChoiceSummary& choice) {
  // A longer test says less than the name does. The JSON has it.
  constexpr std::size_t kLongestTest = 100;
  for (const ConditionSummary& condition : choice) {
    const bool is_named = !condition.name.empty();
    rows.push_back(
        {std::exchange(label, "  and"),
         fmt::format("{} ({})", is_named ? condition.name : condition.test, condition.source)});
    if (is_named && condition.test.size() <= kLongestTest) rows.push_back({"", condition.test});
  }
}

std::vector<std::string> write_lines(const VariantSummary& variant) {
  std::vector<std::string> lines;
  lines.reserve(variant.writes.size());
  for (const WriteSummary& write : variant.writes) {
    lines.push_back(fmt::format("result {}: {}, {}, {} ({})", write.result, write.name,
                                counted(write.latency, "cycle"),
                                counted(write.micro_ops, "micro-op"), write.source));
  }
  return lines;
}

/// A `ReadAdvance` gives an entry for each producer that it lists, and they share a line.
std::vector<std::string> read_lines(std::span<const ReadSummary> reads) {
  std::vector<std::string> lines;
  while (!reads.empty()) {
    const ReadSummary& first = reads.front();
    std::vector<std::string_view> producers;
    for (; !reads.empty() && reads.front().use == first.use; reads = reads.subspan(1)) {
      if (!reads.front().after.empty()) producers.push_back(reads.front().after);
    }
    lines.push_back(fmt::format(
        "input {}: needed {} {} issue{}{} ({})", first.use,
        counted(std::abs(first.advance), "cycle"), first.advance > 0 ? "after" : "before",
        producers.empty() ? "" : " if it comes from ", fmt::join(producers, ", "), first.source));
  }
  return lines;
}

std::vector<std::string> resource_lines(const VariantSummary& variant) {
  std::vector<std::string> lines;
  for (const ResourceSummary& use : variant.resources) {
    if (!use.is_named) continue;
    lines.push_back(fmt::format("{} for {}{}", use.name,
                                counted(use.release - use.acquire, "cycle"),
                                use.acquire > 0 ? fmt::format(" from cycle {}", use.acquire) : ""));
  }
  if (lines.empty()) lines.emplace_back("none");
  return lines;
}

void print_variant(Page& page, const VariantSummary& variant, bool is_certain) {
  std::vector<Row> rows;
  add_choice(rows, "when", variant.when);
  for (const ChoiceSummary& other : variant.unless) add_choice(rows, "unless", other);
  std::string_view title = rows.empty() ? "Class" : "Variant";
  if (!is_certain) title = "Possible variant";
  if (variant.problem.empty()) {
    rows.push_back({"latency", std::to_string(variant.latency)});
    if (variant.input_delay > 0)
      rows.push_back({"input delay", std::to_string(variant.input_delay)});
    rows.push_back({"micro-ops", std::to_string(variant.micro_ops)});
    add_rows(rows, "resources", resource_lines(variant));
    add_rows(rows, "writes", write_lines(variant));
    add_rows(rows, "reads", read_lines(variant.reads));
  } else {
    rows.push_back({"latency", fmt::format("unknown: {}", variant.problem)});
  }
  page.section(fmt::format("{} {}", title, variant.name), std::move(rows));
}

}  // namespace

void print_scheduling(Page& page, const SchedulingSummary& summary) {
  print_processor(page, summary);
  for (const VariantSummary& variant : summary.variants) {
    print_variant(page, variant, summary.doubts.empty());
  }
}

}  // namespace tablewright

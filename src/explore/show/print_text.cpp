// A summary for people to read: a heading, then a titled section for each thing there is to say.
#include <fmt/core.h>
#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/diagnostic_text.h"
#include "base/utf8.h"
#include "command/wording.h"
#include "explore/show/summary.h"
#include "records/record.h"

namespace tablewright {
namespace {

using Row = std::vector<std::string>;

/// A heading and titled sections. It makes all text printable, so that a description cannot move
/// the cursor or break a line.
class Page {
 public:
  explicit Page(bool colour) : colour_(colour) {}

  void heading(std::string_view kind, std::string_view name, std::string_view location) {
    text_ += fmt::format("{} {}  {}\n", kind, shown(Colour::kBold, name),
                         shown(Colour::kFaint, location));
  }

  /// Columns are aligned, and the first is coloured. A section without rows is left out.
  void section(std::string_view title, std::vector<Row> rows,
               std::optional<Colour> first_colour = Colour::kGreen) {
    if (rows.empty()) return;
    text_ += fmt::format("\n{}\n", shown(Colour::kCyan, title));
    std::vector<std::size_t> widths;
    for (Row& row : rows) {
      while (row.size() > 1 && row.back().empty()) row.pop_back();
      widths.resize(std::max(widths.size(), row.size()));
      for (std::size_t i = 0; i < row.size(); ++i) {
        row[i] = printable_text(row[i]);
        widths[i] = std::max(widths[i], row[i].size());
      }
    }
    for (const Row& row : rows) {
      for (std::size_t i = 0; i < row.size(); ++i) {
        text_ += "  " + (i == 0 && first_colour ? painted(colour_, *first_colour, row[i]) : row[i]);
        if (i + 1 < row.size()) text_.append(widths[i] - row[i].size(), ' ');
      }
      text_ += '\n';
    }
  }

  void lines(std::string_view title, const std::vector<std::string>& lines) {
    std::vector<Row> rows;
    rows.reserve(lines.size());
    for (const std::string& line : lines) rows.push_back({line});
    section(title, std::move(rows), std::nullopt);
  }

  /// Filled into lines.
  void words(std::string_view title, const std::vector<std::string_view>& words) {
    constexpr std::size_t kLineWidth = 100;
    std::vector<std::string> filled;
    for (const std::string_view word : words) {
      if (filled.empty() || filled.back().size() + word.size() + 3 > kLineWidth) {
        filled.emplace_back(word);
      } else {
        filled.back().append(" ").append(word);
      }
    }
    lines(title, filled);
  }

  std::string take() { return std::move(text_); }

 private:
  std::string shown(Colour colour, std::string_view text) const {
    return painted(colour_, colour, printable_text(text));
  }

  bool colour_;
  std::string text_;
};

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

/// A section for the processor, and one for each variant.
void print_scheduling(Page& page, const SchedulingSummary& summary) {
  print_processor(page, summary);
  for (const VariantSummary& variant : summary.variants) {
    print_variant(page, variant, summary.doubts.empty());
  }
}

Row operand_row(const OperandSummary& operand, bool is_part) {
  std::string_view role = operand.is_output ? "out" : "in";
  if (operand.is_predicate) role = "predicate";
  return {fmt::format("{}{}", is_part ? "  " : "", operand.name.empty() ? "-" : operand.name),
          std::string(is_part ? "" : role), std::string(operand.type),
          operand.encoder.empty() ? "" : fmt::format("encoded by {}", operand.encoder)};
}

void print_operands(Page& page, const InstructionSummary& summary) {
  std::vector<Row> rows;
  for (const OperandSummary& operand : summary.operands) {
    rows.push_back(operand_row(operand, false));
    for (const OperandSummary& part : operand.parts) rows.push_back(operand_row(part, true));
  }
  if (summary.is_variadic) rows.push_back({"..."});
  page.section("Operands", std::move(rows));
}

void print_constraints(Page& page, const InstructionSummary& summary) {
  std::vector<std::string> lines;
  lines.reserve(summary.ties.size() + summary.early_clobbers.size());
  for (const TiedOperands& tie : summary.ties) {
    lines.push_back(fmt::format("{} is the same register as {}", tie.input, tie.output));
  }
  for (const std::string& name : summary.early_clobbers) {
    lines.push_back(name + " is written before the inputs are read");
  }
  page.lines("Constraints", lines);
}

void add_list(std::vector<Row>& rows, std::string_view label,
              const std::vector<std::string_view>& names) {
  if (!names.empty()) rows.push_back({std::string(label), fmt::to_string(fmt::join(names, " "))});
}

void print_flags(Page& page, const InstructionSummary& summary) {
  std::vector<Row> rows;
  add_list(rows, "set", summary.flags);
  add_list(rows, "left to infer", summary.unset_flags);
  page.section("Flags", std::move(rows));
}

void print_implicit_registers(Page& page, const InstructionSummary& summary) {
  std::vector<Row> rows;
  add_list(rows, "writes", summary.implicit_defs);
  add_list(rows, "reads", summary.implicit_uses);
  page.section("Implicit registers", std::move(rows));
}

void print_features(Page& page, const InstructionSummary& summary) {
  std::vector<Row> rows;
  if (!summary.features.empty()) rows.push_back({"needs", summary.features});
  add_list(rows, "predicates", summary.predicates);
  page.section("Features", std::move(rows));
}

void print_encodings(Page& page, const InstructionSummary& summary) {
  if (summary.encodings.empty()) page.lines("Encoding", {"none: the description gives it no bits"});
  for (const EncodingSummary& encoding : summary.encodings) {
    std::vector<std::string> lines = encoding.diagram;
    lines.push_back(fmt::format("{} bits, opcode {} under mask {}", encoding.opcode.width(),
                                encoding.opcode.hex(), encoding.opcode_mask.hex()));
    if (!encoding.opcode_bytes.empty()) {
      lines.push_back(
          fmt::format("bytes {} under mask {}", encoding.opcode_bytes, encoding.mask_bytes));
    }
    if (!summary.post_encoder.empty()) {
      lines.push_back(fmt::format("before {} rewrites the word", summary.post_encoder));
    }
    page.lines(encoding.mode.empty() ? "Encoding" : fmt::format("Encoding in {}", encoding.mode),
               lines);
  }
}

void add_import_rows(std::vector<Row>& rows, const Uptake& summary) {
  unsigned forms = summary.taken;
  for (const Uptake::Skip& skip : summary.skipped) forms += skip.forms;
  const auto add = [&](std::string_view verb, unsigned count, std::string_view rest) {
    const std::string share = count < forms ? fmt::format(" in {} of {} forms", count, forms) : "";
    rows.push_back({"GlobalISel", fmt::format("{}{}{}", verb, share, rest)});
  };
  if (forms == 0) add("has no form that could match", 0, "");
  if (summary.taken > 0) add("imported", summary.taken, "");
  for (const Uptake::Skip& skip : summary.skipped) {
    add("skipped", skip.forms, ": " + skip.reason);
  }
}

void print_pattern(Page& page, const PatternSummary& pattern) {
  std::vector<Row> rows{{"matches", pattern.source}};
  if (!pattern.result.empty()) rows.push_back({"gives", pattern.result});
  add_list(rows, "predicates", {pattern.predicates.begin(), pattern.predicates.end()});
  if (pattern.global_isel) add_import_rows(rows, *pattern.global_isel);
  const std::string origin = pattern.expanded_at.empty() ? "" : ", from " + pattern.expanded_at;
  page.section(fmt::format("Pattern at {}{}", pattern.location, origin), std::move(rows));
}

void print_aliases(Page& page, const InstructionSummary& summary) {
  std::vector<Row> rows;
  for (const AliasSummary& it : summary.aliases) {
    rows.push_back(
        {std::string(it.assembly), it.gives, it.is_printed ? "printed" : "read only", it.source});
  }
  page.section("Aliases", std::move(rows));
}

std::vector<Row> match_rows(const std::vector<MnemonicMatch>& matches) {
  std::vector<Row> rows;
  for (const MnemonicMatch& it : matches) {
    rows.push_back({std::string(it.instruction->name()), std::string(it.assembly), it.source,
                    it.is_alias ? "(an alias)" : ""});
  }
  return rows;
}

std::vector<Row> field_rows(const std::vector<FieldSummary>& fields) {
  std::vector<Row> rows;
  rows.reserve(fields.size());
  for (const FieldSummary& field : fields) {
    rows.push_back({std::string(field.name), field.type, field.value ? field.value->text : ""});
  }
  return rows;
}

}  // namespace

std::string summary_text(const InstructionSummary& summary, bool colour) {
  Page page(colour);
  page.heading("instruction", summary.heading.name, summary.heading.location);
  if (!summary.assembly.empty()) page.lines("Syntax", {std::string(summary.assembly)});
  print_aliases(page, summary);
  print_operands(page, summary);
  print_constraints(page, summary);
  print_flags(page, summary);
  print_implicit_registers(page, summary);
  print_features(page, summary);
  print_encodings(page, summary);
  page.words("Classes", summary.heading.classes);
  for (const PatternSummary& pattern : summary.patterns) print_pattern(page, pattern);
  if (summary.scheduling) print_scheduling(page, *summary.scheduling);
  return page.take();
}

std::string summary_text(const RecordSummary& summary, bool colour) {
  Page page(colour);
  page.heading(summary.is_class ? "class" : "record", summary.heading.name,
               summary.heading.location);
  page.section("Parameters", field_rows(summary.parameters));
  page.section("Fields", field_rows(summary.fields));
  page.words("Classes", summary.heading.classes);
  page.section("Instructions with this mnemonic", match_rows(summary.namesakes));
  return page.take();
}

std::string summary_text(const MnemonicSummary& summary, bool colour) {
  Page page(colour);
  page.heading("mnemonic", summary.mnemonic, counted(summary.matches.size(), "instruction"));
  page.section("Instructions", match_rows(summary.matches));
  return page.take();
}

}  // namespace tablewright

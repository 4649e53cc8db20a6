// A summary for people to read: a heading, then a titled section for each thing there is to say.
#include <fmt/format.h>

#include "explore/show/page.h"
#include "explore/show/printers.h"

namespace tablewright {
namespace {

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
  return page.take();
}

}  // namespace tablewright

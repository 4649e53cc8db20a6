// The outputs of `tablewright measure`.
#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <variant>

#include "base/json_writer.h"
#include "latency/host/harness.h"
#include "latency/measure/sweep.h"
#include "latency/snippet.h"
#include "model/instructions/instruction.h"

namespace tablewright {
namespace {

/// Goes up when a key is removed or changes its meaning.
constexpr unsigned kSchemaVersion = 1;

using Figure = std::optional<double>;
using Cell = std::variant<std::string, Figure, bool>;

/// Of the CSV, and a key of the JSON.
struct Column {
  std::string_view name;
  Cell (*cell)(const Measurement&);
};

std::string assembly_of(const Measurement& measurement) {
  std::vector<std::string> lines = measurement.text;
  if (lines.empty()) {
    for (const Link& link : measurement.snippet.links)
      lines.push_back(exegesis_text(link.instruction));
  }
  return fmt::to_string(fmt::join(lines, "; "));
}

std::string opcodes_of_partners(const Measurement& measurement) {
  std::vector<std::string_view> names;
  for (const Link& link : std::span(measurement.snippet.links).subspan(1)) {
    names.push_back(link.instruction.instruction->name);
  }
  return fmt::to_string(fmt::join(names, " "));
}

Cell words(std::string_view text) { return std::string(text); }

constexpr auto kColumns = std::to_array<Column>({
    {"opcode", [](auto& it) { return words(it.instruction().name); }},
    {"status", [](auto& it) { return words(name_of(it.status)); }},
    {"cycles", [](auto& it) { return Cell(it.cycles); }},
    {"own_cycles", [](auto& it) { return Cell(it.own_cycles); }},
    {"spread", [](auto& it) { return Cell(it.spread); }},
    {"strategy", [](auto& it) { return words(text_of(it.snippet.strategy).code); }},
    {"path", [](auto& it) { return Cell(path_text(it.snippet.links.front())); }},
    {"partner", [](auto& it) { return Cell(opcodes_of_partners(it)); }},
    {"may_be_eliminated", [](auto& it) { return Cell(it.snippet.may_be_eliminated); }},
    {"assembly", [](auto& it) { return Cell(assembly_of(it)); }},
    {"reason", [](auto& it) { return Cell(it.reason); }},
});

constexpr auto kModelColumns = std::to_array<Column>({
    {"modelled", [](auto& it) { return Cell(Figure(it.modelled.cycles)); }},
    {"modelled_own", [](auto& it) { return Cell(Figure(it.modelled.own_cycles())); }},
    {"model_source", [](auto& it) { return Cell(it.modelled.source); }},
    {"model_reason", [](auto& it) { return Cell(it.modelled.reason); }},
});

std::vector<Column> columns_of(const Sweep& sweep) {
  std::vector<Column> columns(kColumns.begin(), kColumns.end());
  if (!sweep.modelled_cpu.empty()) std::ranges::copy(kModelColumns, std::back_inserter(columns));
  return columns;
}

std::string figure_text(Figure figure, std::string_view missing) {
  return figure ? fmt::format("{:.2f}", *figure) : std::string(missing);
}

/// As RFC 4180 has it.
std::string csv_text(const Cell& cell) {
  if (const auto* figure = std::get_if<Figure>(&cell)) return figure_text(*figure, "");
  if (const auto* truth = std::get_if<bool>(&cell)) return *truth ? "true" : "false";
  const auto& text = std::get<std::string>(cell);
  if (text.find_first_of(",\"\r\n") == std::string::npos) return text;
  return '"' + absl::StrReplaceAll(text, {{"\"", "\"\""}}) + '"';
}

void write_cell(JsonWriter& json, const Cell& cell) {
  if (const auto* figure = std::get_if<Figure>(&cell))
    return json.raw(figure_text(*figure, "null"));
  if (const auto* truth = std::get_if<bool>(&cell)) return json.value(*truth);
  json.value(std::get<std::string>(cell));
}

std::string trouble_of(const Measurement& measurement) {
  return measurement.cycles
             ? ""
             : fmt::format("{}: {}", name_of(measurement.status), measurement.reason);
}

std::string note_on(const Measurement& measurement) {
  if (!measurement.cycles) return fmt::format("  ({})", trouble_of(measurement));
  const Snippet& snippet = measurement.snippet;
  if (snippet.may_be_eliminated) return fmt::format("  ({})", kEliminationWarning);
  const bool stores = snippet.links.front().output.kind == Port::Kind::kMemory;
  return stores ? "  (forwarding varies by more than the spread)" : "";
}

std::string note_on(const ModelledLatency& modelled) {
  if (!modelled.source.empty()) return fmt::format("  [{}]", modelled.source);
  return modelled.reason.empty() ? "" : fmt::format("  [{}]", modelled.reason);
}

/// `llvm-exegesis` takes the names of its columns from the first document, so the first opcode
/// whose plainest snippet has a figure goes before the others.
std::vector<const Measurement*> in_yaml_order(const Sweep& sweep) {
  std::vector<const Measurement*> order;
  const Instruction* leader = nullptr;
  for (const Measurement& it : sweep.measurements) {
    const bool is_plainest = order.empty() || &order.back()->instruction() != &it.instruction();
    if (leader == nullptr && is_plainest && it.cycles) leader = &it.instruction();
    order.push_back(&it);
  }
  std::ranges::stable_partition(order, [&](auto* it) { return &it->instruction() == leader; });
  return order;
}

void append_counts(std::string& out, std::string_view heading,
                   const std::map<std::string_view, std::size_t>& by_reason) {
  std::vector<std::pair<std::string_view, std::size_t>> counts(by_reason.begin(), by_reason.end());
  std::ranges::stable_sort(counts, std::greater(), [](const auto& it) { return it.second; });
  for (const auto& [reason, count] : counts) {
    out += fmt::format("{:7}  {}{}{}\n", count, heading, reason.empty() ? "" : ": ", reason);
  }
}

}  // namespace

std::string print_measurement_table(const Sweep& sweep) {
  if (sweep.measurements.empty()) return "";
  std::size_t opcode_width = std::string_view("opcode").size();
  std::size_t path_width = 0;
  for (const Measurement& it : sweep.measurements) {
    opcode_width = std::max(opcode_width, it.instruction().name.size());
    path_width = std::max(path_width, path_text(it.snippet.links.front()).size());
  }
  const auto model_cell = [&](std::string_view text) {
    return sweep.modelled_cpu.empty() ? "" : fmt::format("  {:>8}", text);
  };
  constexpr std::string_view kRow = "{:{}}  {:>7}{}  {:>7}  {:>6}  {:{}}  {}{}\n";
  std::string out = fmt::format(kRow, "opcode", opcode_width, "cycles", model_cell("modelled"),
                                "own", "spread", "path", path_width, "snippet", "");
  for (const Measurement& it : sweep.measurements) {
    fmt::format_to(std::back_inserter(out), kRow, it.instruction().name, opcode_width,
                   figure_text(it.cycles, "-"),
                   model_cell(figure_text(it.modelled.cycles, "unknown")),
                   figure_text(it.own_cycles, "-"), figure_text(it.spread, "-"),
                   path_text(it.snippet.links.front()), path_width, assembly_of(it),
                   note_on(it) + note_on(it.modelled));
  }
  return out;
}

std::string print_measurement_csv(const Sweep& sweep) {
  const std::vector<Column> columns = columns_of(sweep);
  std::string out;
  for (const Column& column : columns) out.append(column.name) += ',';
  out.back() = '\n';
  for (const Measurement& it : sweep.measurements) {
    for (const Column& column : columns) out.append(csv_text(column.cell(it))) += ',';
    out.back() = '\n';
  }
  return out;
}

std::string print_measurement_json(const Sweep& sweep) {
  const std::vector<Column> columns = columns_of(sweep);
  const auto fill = [&](JsonWriter& json, const Measurement& it) {
    for (const Column& column : columns) write_cell(json.key(column.name), column.cell(it));
  };
  return json_document(JsonWriter::kCompact, [&](JsonWriter& json) {
    json.member("version", kSchemaVersion);
    json.member("interrupted", sweep.was_interrupted);
    json.member("cpu", sweep.host_cpu);
    json.member("triple", sweep.triple);
    if (!sweep.modelled_cpu.empty()) json.member("modelled_cpu", sweep.modelled_cpu);
    json.key("measurements").objects(sweep.measurements, fill, JsonWriter::kRows);
  });
}

std::string print_measurement_yaml(const Sweep& sweep) {
  std::string out;
  for (const Measurement* it : in_yaml_order(sweep)) {
    const std::string trouble = trouble_of(*it);
    const ExegesisRun run{.triple = sweep.triple,
                          .cpu = sweep.host_cpu,
                          .min_instructions = kUsualCopies,
                          .cycles = it->cycles,
                          .error = trouble,
                          .code = it->code};
    append_exegesis_document(it->snippet, run, out);
  }
  return out;
}

std::string print_sweep_summary(const SweepResult& result) {
  std::string out;
  std::map<std::string_view, std::size_t> refusals;
  for (const auto& [instruction, refusal] : result.refused) {
    ++refusals[text_of(refusal).words];
    out += fmt::format("{}: no snippet: {}\n", instruction->name, text_of(refusal).words);
  }
  const Sweep& sweep = result.sweep;
  std::map<MeasurementStatus, std::map<std::string_view, std::size_t>> statuses;
  for (const Measurement& it : sweep.measurements) ++statuses[it.status][it.reason];

  if (sweep.was_interrupted || !statuses.empty()) {
    out += fmt::format("{} on {}:\n", sweep.was_interrupted ? "Interrupted; so far" : "Snippets",
                       sweep.host_cpu);
  }
  for (const auto& [status, reasons] : statuses) append_counts(out, name_of(status), reasons);
  if (!refusals.empty()) out += "Opcodes without a snippet:\n";
  append_counts(out, "skipped", refusals);
  return out;
}

}  // namespace tablewright

#include "latency/report/printers.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <variant>

#include "base/json_writer.h"
#include "latency/host/harness.h"
#include "latency/mc_client.h"
#include "model/scheduling/processors.h"

namespace tablewright {
namespace {

using Figure = std::optional<double>;
using Datum = std::variant<std::string, Figure, bool>;

/// What a report must have for a column to be shown.
enum Having : std::uint8_t { kAlways = 0, kModel = 1, kThroughput = 2, kOther = 4 };

bool has_all(const Report& report, unsigned wanted) {
  const unsigned had = (report.comparison != nullptr ? kModel : 0) |
                       (report.has_throughput ? kThroughput : 0) |
                       (report.other != nullptr ? kOther : 0);
  return (wanted & ~had) == 0;
}

const ThroughputResult& throughput_in(const ReportRow& row) {
  static const ThroughputResult kNone;
  return row.throughput != nullptr ? *row.throughput : kNone;
}

const JudgedOpcode& judged_opcode_in(const ReportRow& row) {
  static const JudgedOpcode kNone;
  return row.judged_opcode != nullptr ? *row.judged_opcode : kNone;
}

Figure other_cycles(const ReportRow& row) {
  return row.other != nullptr ? row.other->round.cycles : Figure();
}
Figure other_throughput(const ReportRow& row) {
  return row.other_throughput != nullptr ? row.other_throughput->copy.cycles : Figure();
}

Datum words(std::string_view text) { return std::string(text); }

/// Of the CSV, and a key of the JSON. A new one goes last, for those who count columns.
struct DataColumn {
  std::string_view name;
  unsigned needs;
  Datum (*datum)(const ReportRow&);
};

constexpr auto kDataColumns = std::to_array<DataColumn>({
    {"opcode", kAlways, [](auto& it) { return words(it.opcode->name); }},
    {"status", kAlways, [](auto& it) { return words(name_of(it.path->round.status)); }},
    {"cycles", kAlways, [](auto& it) { return Datum(it.path->round.cycles); }},
    {"own_cycles", kAlways, [](auto& it) { return Datum(it.path->own); }},
    {"spread", kAlways, [](auto& it) { return Datum(it.path->round.spread); }},
    {"strategy", kAlways, [](auto& it) { return words(it.path->strategy); }},
    {"path", kAlways, [](auto& it) { return words(it.path->path); }},
    {"partner", kAlways, [](auto& it) { return words(absl::StrJoin(it.path->partners, " ")); }},
    {"may_be_eliminated", kAlways, [](auto& it) { return Datum(it.path->may_be_eliminated); }},
    {"assembly", kAlways, [](auto& it) { return words(it.path->assembly); }},
    {"reason", kAlways, [](auto& it) { return words(it.path->round.reason); }},
    {"modelled", kModel, [](auto& it) { return Datum(Figure(it.judged->modelled.cycles)); }},
    {"modelled_own", kModel,
     [](auto& it) { return Datum(Figure(it.judged->modelled.own_cycles)); }},
    {"model_source", kModel, [](auto& it) { return words(it.judged->modelled.source); }},
    {"model_reason", kModel, [](auto& it) { return words(it.judged->modelled.reason); }},
    {"at_least", kAlways, [](auto& it) { return Datum(it.path->at_least); }},
    {"at_most", kAlways, [](auto& it) { return Datum(it.path->at_most); }},
    {"verdict", kModel, [](auto& it) { return words(name_of(it.judged->ruling.agreement)); }},
    {"note", kModel, [](auto& it) { return words(it.judged->ruling.note); }},
    {"throughput", kThroughput, [](auto& it) { return Datum(throughput_in(it).figure()); }},
    {"throughput_at_most", kThroughput,
     [](auto& it) {
       return Datum(throughput_in(it).is_bound ? it.throughput->copy.cycles : Figure());
     }},
    {"throughput_status", kThroughput,
     [](auto& it) {
       return words(it.throughput != nullptr ? name_of(it.throughput->copy.status) : "");
     }},
    {"throughput_reason", kThroughput,
     [](auto& it) { return words(throughput_in(it).copy.reason); }},
    {"modelled_throughput", kModel | kThroughput,
     [](auto& it) { return Datum(judged_opcode_in(it).modelled_throughput.cycles); }},
    {"throughput_verdict", kModel | kThroughput,
     [](auto& it) { return words(name_of(judged_opcode_in(it).throughput.agreement)); }},
    {"throughput_note", kModel | kThroughput,
     [](auto& it) { return words(judged_opcode_in(it).throughput.note); }},
    {"other_cycles", kOther, [](auto& it) { return Datum(other_cycles(it)); }},
    {"other_throughput", kOther | kThroughput,
     [](auto& it) { return Datum(other_throughput(it)); }},
});

template <typename Column, std::size_t kCount>
std::vector<Column> shown_of(const std::array<Column, kCount>& columns, const Report& report) {
  std::vector<Column> shown;
  std::ranges::copy_if(columns, std::back_inserter(shown),
                       [&](auto& it) { return has_all(report, it.needs); });
  return shown;
}

std::string figure_text(Figure figure, std::string_view missing = "-") {
  return figure ? fmt::format("{:.2f}", *figure) : std::string(missing);
}

/// As RFC 4180 has it.
std::string csv_text(const Datum& datum) {
  if (const auto* figure = std::get_if<Figure>(&datum)) return figure_text(*figure, "");
  if (const auto* truth = std::get_if<bool>(&datum)) return *truth ? "true" : "false";
  const auto& text = std::get<std::string>(datum);
  if (text.find_first_of(",\"\r\n") == std::string::npos) return text;
  return '"' + absl::StrReplaceAll(text, {{"\"", "\"\""}}) + '"';
}

void write_datum(JsonWriter& json, const Datum& datum) {
  if (const auto* figure = std::get_if<Figure>(&datum))
    return json.raw(figure_text(*figure, "null"));
  if (const auto* truth = std::get_if<bool>(&datum)) return json.value(*truth);
  json.value(std::get<std::string>(datum));
}

void fill_circumstances(JsonWriter& json, const Circumstances& run) {
  json.member("date", or_null(run.date));
  json.member("host", or_null(run.host));
  json.key("load").raw(figure_text(run.load, "null"));
  json.member("seed", run.seed);
  json.member("forbid", absl::StrJoin(run.forbidden, " "));
  json.member("core", run.core);
  json.member("core_kind", or_null(run.core_kind));
}

std::string trouble_of(const Timed& timed) {
  return timed.cycles ? "" : fmt::format("{}: {}", name_of(timed.status), timed.reason);
}

std::string or_dash(std::string_view text) { return std::string(text.empty() ? "-" : text); }

std::string own_text(const ReportRow& row) {
  return row.path->at_most ? "<=" + figure_text(row.path->at_most) : figure_text(row.path->own);
}

std::string throughput_text(const ReportRow& row) {
  if (row.throughput == nullptr) return "";
  return (row.throughput->is_bound ? "<=" : "") + figure_text(row.throughput->copy.cycles);
}

std::string notes_on(const ReportRow& row) {
  const PathResult& path = *row.path;
  std::string notes;
  const auto note = [&](std::string_view text) { notes += fmt::format("  ({})", text); };
  if (!path.round.cycles) {
    note(trouble_of(path.round));
  } else if (path.may_be_eliminated) {
    note(kEliminationWarning);
  } else if (path.path.ends_with("> memory")) {
    note("forwarding varies by more than the spread");
  } else if (path.at_least) {
    note(fmt::format("a longer chain shows only {:.1f}", *path.at_least));
  }
  if (row.throughput != nullptr && !row.throughput->copy.cycles &&
      row.throughput->copy.reason != path.round.reason) {
    note("throughput " + trouble_of(row.throughput->copy));
  }
  if (row.judged == nullptr) return notes;
  const auto& [modelled, ruling] = *row.judged;
  const std::string& place = modelled.source.empty() ? modelled.reason : modelled.source;
  if (!place.empty()) notes += fmt::format("  [{}]", place);
  if (!ruling.note.empty()) notes += "  " + ruling.note;
  if (const Ruling& rate = judged_opcode_in(row).throughput; rate.disagrees()) {
    notes += fmt::format("{} throughput {}", ruling.note.empty() ? " " : ";",
                         rate.note.empty() ? name_of(rate.agreement) : rate.note);
  }
  return notes;
}

struct TableColumn {
  std::string_view name;
  unsigned needs;
  /// The least, for a column of figures. Text, which has 0, starts at the left.
  std::size_t width;
  std::string (*text)(const ReportRow&);
};

constexpr auto kTableColumns = std::to_array<TableColumn>({
    {"opcode", kAlways, 0, [](auto& it) { return it.opcode->name; }},
    {"cycles", kAlways, 7, [](auto& it) { return figure_text(it.path->round.cycles); }},
    {"other", kOther, 7, [](auto& it) { return figure_text(other_cycles(it)); }},
    {"own", kAlways, 7, own_text},
    {"modelled", kModel, 8,
     [](auto& it) {
       return figure_text(it.judged->modelled.own_cycles, it.path->path.empty() ? "-" : "unknown");
     }},

    {"spread", kAlways, 6, [](auto& it) { return figure_text(it.path->round.spread); }},
    {"verdict", kModel, 0, [](auto& it) { return or_dash(name_of(it.judged->ruling.agreement)); }},
    {"throughput", kThroughput, 7, throughput_text},
    {"other", kOther | kThroughput, 7,
     [](auto& it) {
       return figure_text(other_throughput(it), it.throughput != nullptr ? "-" : "");
     }},
    {"modelled", kModel | kThroughput, 8,
     [](auto& it) {
       return figure_text(judged_opcode_in(it).modelled_throughput.cycles,
                          it.throughput != nullptr ? "unknown" : "");
     }},
    {"path", kAlways, 0, [](auto& it) { return or_dash(it.path->path); }},
});

/// A snippet, with what came of it.
struct ExegesisEntry {
  const Snippet* snippet;
  Timed round;
  const OpcodeResults* opcode;
};

/// `llvm-exegesis` takes the names of its columns from the first document, so the first opcode
/// whose first row has a figure goes before the others.
std::vector<ExegesisEntry> exegesis_entries(const Report& report, bool of_throughputs) {
  std::vector<ExegesisEntry> entries;
  const OpcodeResults* leader = nullptr;
  for (const ReportRow& row : report.rows) {
    const auto& snippet = of_throughputs ? throughput_in(row).snippet : row.path->snippet;
    if (!snippet) continue;
    Timed round = of_throughputs ? row.throughput->copy : row.path->round;
    if (of_throughputs && row.throughput->is_bound)
      round = {.reason = "its copies wait for each other"};
    if (of_throughputs && round.cycles) *round.cycles *= snippet->links.size();
    const bool is_first = entries.empty() || entries.back().opcode != row.opcode;
    if (leader == nullptr && is_first && round.cycles) leader = row.opcode;
    entries.push_back({&*snippet, std::move(round), row.opcode});
  }
  std::ranges::stable_partition(entries,
                                [&](const ExegesisEntry& it) { return it.opcode == leader; });
  return entries;
}

}  // namespace

std::string print_results_table(const Report& report) {
  if (report.rows.empty()) return "";
  std::vector<std::string> lines(report.rows.size() + 1);
  for (const TableColumn& column : shown_of(kTableColumns, report)) {
    std::vector<std::string> cells{std::string(column.name)};
    for (const ReportRow& row : report.rows) cells.push_back(column.text(row));
    const std::size_t width =
        std::max(column.width, std::ranges::max_element(cells, {}, &std::string::size)->size());
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const std::string padding(width - cells[i].size(), ' ');
      lines[i] += (column.width > 0 ? padding + cells[i] : cells[i] + padding) + "  ";
    }
  }
  std::string out = lines.front() + "snippet\n";
  for (std::size_t i = 0; i < report.rows.size(); ++i) {
    out += lines[i + 1] + report.rows[i].path->assembly + notes_on(report.rows[i]) + '\n';
  }
  return out;
}

std::string print_results_csv(const Report& report) {
  const std::vector<DataColumn> columns = shown_of(kDataColumns, report);
  std::string out;
  for (const DataColumn& column : columns) out.append(column.name) += ',';
  out.back() = '\n';
  for (const ReportRow& row : report.rows) {
    for (const DataColumn& column : columns) out.append(csv_text(column.datum(row))) += ',';
    out.back() = '\n';
  }
  return out;
}

std::string print_results_json(const Report& report) {
  const Results& results = report.results;
  const std::vector<DataColumn> columns = shown_of(kDataColumns, report);
  const auto fill = [&](JsonWriter& json, const ReportRow& row) {
    for (const DataColumn& column : columns) write_datum(json.key(column.name), column.datum(row));
  };
  return json_document(JsonWriter::kCompact, [&](JsonWriter& json) {
    json.member("version", kResultsVersion);
    json.member("interrupted", results.was_interrupted);
    json.member("cpu", results.cpu);
    json.member("triple", results.triple);
    if (report.comparison != nullptr)
      json.member("modelled_cpu", report.comparison->processor().name);
    if (report.other != nullptr) json.member("differences_only", true);
    fill_circumstances(json, results.runs.front());
    if (results.runs.size() > 1)
      json.key("merged").objects(std::span(results.runs).subspan(1), fill_circumstances);
    json.key("measurements").objects(report.rows, fill, JsonWriter::kRows);
  });
}

std::string print_results_yaml(const Report& report, bool of_throughputs) {
  const std::vector<ExegesisEntry> entries = exegesis_entries(report, of_throughputs);
  std::vector<const Snippet*> snippets;
  for (const ExegesisEntry& it : entries) snippets.push_back(it.snippet);
  const std::vector<Translation> translations = translate_snippets(report.results.triple, snippets);
  std::string out;
  for (std::size_t i = 0; i < entries.size(); ++i) {
    const std::string trouble = trouble_of(entries[i].round);
    const ExegesisRun run{.triple = report.results.triple,
                          .cpu = report.results.cpu,
                          .min_instructions = kUsualCopies,
                          .cycles = entries[i].round.cycles,
                          .error = trouble,
                          .code = translations[i].code};
    append_exegesis_document(*snippets[i], run, out);
  }
  return out;
}

}  // namespace tablewright

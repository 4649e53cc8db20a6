#include "explore/check/report.h"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "base/diagnostic_text.h"
#include "base/json_writer.h"
#include "command/wording.h"
#include "model/hardware_modes.h"

namespace tablewright {
namespace {

constexpr int kSchemaVersion = 1;
/// How many more findings of a case the text shows. JSON lists all.
constexpr std::size_t kOthersShown = 2;
/// For the first kinds of `Finding`: what the line about encodings counts, as one and as several.
constexpr std::array<std::array<std::string_view, 2>, 4> kCountedAs{{
    {"conflict", "conflicts"},
    {"overlap", "overlaps"},
    {"case of unset bits", "cases of unset bits"},
    {"case of unencoded operands", "cases of unencoded operands"},
}};

std::size_t count_of(const CheckReport& report, std::size_t kind) {
  return std::ranges::count(report.cases, static_cast<Finding::Kind>(kind),
                            [](const Case& it) { return it.front()->kind; });
}

Severity severity_of(const Case& it) { return it.front()->diagnostic.severity; }

std::string case_text(const Case& found, bool colour) {
  const Finding& first = *found.front();
  std::string text = render(first.diagnostic, *first.sources, colour);
  const auto others = std::span(found).subspan(1);
  for (const Finding* other : others.first(std::min(others.size(), kOthersShown))) {
    const Diagnostic& it = other->diagnostic;
    const std::string words =
        other->subject.empty() ? "likewise, " + it.message : "the same goes for " + other->subject;
    text += render(Note{it.where, words}, *other->sources, colour);
  }
  if (others.size() <= kOthersShown) return text;
  const std::string rest =
      fmt::format("and for {} more, which --format json lists", others.size() - kOthersShown);
  return text + render(Note{Location::kNowhere, rest}, *first.sources, colour);
}

std::string encodings_line(const CheckReport& report) {
  std::vector<std::string> counts;
  for (std::size_t kind = 0; kind < kCountedAs.size(); ++kind) {
    if (!report.kinds.bits.test(kind)) continue;
    const std::size_t count = count_of(report, kind);
    counts.push_back(fmt::format("{} {}", count, kCountedAs[kind][count == 1 ? 0 : 1]));
  }
  if (counts.empty() || report.encoding_count == 0) return "";
  return fmt::format("{} checked: {}\n", counted(report.encoding_count, "encoding"),
                     fmt::join(counts, ", "));
}

std::string total_line(const CheckReport& report) {
  const auto count = [&](Severity severity) {
    return std::ranges::count(report.cases, severity, severity_of);
  };
  std::string text = fmt::format(
      "{}: {}, {}", std::filesystem::path(report.root).filename().native(),
      counted(count(Severity::kError), "error"), counted(count(Severity::kWarning), "warning"));
  if (report.errors_elsewhere > 0)
    text += fmt::format(", and {} in other files", counted(report.errors_elsewhere, "error"));
  if (report.job_count > 0)
    text += fmt::format(" ({} of its build tried)", counted(report.job_count, "job"));
  return text + '\n';
}

void fill_place(JsonWriter& json, Location where, const SourceFiles& sources) {
  if (where == Location::kNowhere) return;
  const Position at = sources.position(where);
  json.member("file", at.file->path);
  json.member("line", at.line);
  json.member("column", at.column);
}

void fill_facts(JsonWriter& json, const Case& found) {
  const Finding& first = *found.front();
  const HardwareMode* mode = first.facts ? first.facts->mode : nullptr;
  json.member("mode", mode != nullptr ? std::optional(mode->name) : std::nullopt);
  std::vector<EncodingFacts::Subject> subjects;
  for (const Finding* it : found) {
    if (it->facts)
      subjects.insert(subjects.end(), it->facts->subjects.begin(), it->facts->subjects.end());
  }
  json.key("encodings").objects(subjects, [&](JsonWriter&, const EncodingFacts::Subject& it) {
    json.member("instruction", it.instruction->name);
    json.member("record", it.source->name());
    fill_place(json, it.source->where, *first.sources);
  });
  if (!first.facts) return;
  const EncodingFacts& facts = *first.facts;
  if (first.kind == Finding::Kind::kUnencodedOperand) {
    json.member("operands", facts.names);
  } else if (first.kind == Finding::Kind::kUnsetBits) {
    json.member("mask", facts.word.hex());
    json.member("fields", facts.names);
  } else {
    json.member("word", facts.word.hex());
    json.member("namespace", facts.decoder_namespace);
    json.member("features", facts.features);
  }
}

void fill_case(JsonWriter& json, const Case& found) {
  const Finding& first = *found.front();
  json.member("kind", name_of(first.kind));
  json.member("message", first.diagnostic.message);
  json.member("severity", severity_of(found) == Severity::kError ? "error" : "warning");
  json.member("code", first.diagnostic.code);
  fill_place(json, first.diagnostic.where, *first.sources);
  json.key("notes").objects(first.diagnostic.notes, [&](JsonWriter&, const Note& it) {
    json.member("message", it.message);
    fill_place(json, it.where, *first.sources);
  });
  json.key("others").objects(std::span(found).subspan(1), [&](JsonWriter&, const Finding* it) {
    json.member("message", it->diagnostic.message);
    fill_place(json, it->diagnostic.where, *it->sources);
  });
  fill_facts(json, found);
}

}  // namespace

std::string report_text(const CheckReport& report, bool colour) {
  std::vector<Case> cases = report.cases;
  // Errors come last, where a terminal still shows them.
  std::ranges::stable_sort(cases, {}, severity_of);
  std::string text;
  for (const Case& it : cases) text += case_text(it, colour);
  // The line about encodings counts the first few kinds.
  const bool has_other_kinds = (report.kinds.bits >> kCountedAs.size()).any();
  if (text.empty() && report.encoding_count == 0 && !has_other_kinds) {
    return "Nothing to check: no instruction has a 'Size' and describes its bits in 'Inst'.\n";
  }
  text += encodings_line(report);
  return has_other_kinds || report.errors_elsewhere > 0 ? text + total_line(report) : text;
}

std::string report_json(const CheckReport& report) {
  return json_document(JsonWriter::kIndented, [&](JsonWriter& json) {
    json.member("version", kSchemaVersion);
    json.member("root", report.root);
    json.member("encodings", report.encoding_count);
    json.member("jobs", report.job_count);
    json.member("errors_elsewhere", report.errors_elsewhere);
    json.key("counts").object([&] {
      for (std::size_t kind = 0; kind < kFindingKinds.size(); ++kind) {
        if (report.kinds.bits.test(kind)) json.member(kFindingKinds[kind], count_of(report, kind));
      }
    });
    json.key("findings").objects(report.cases, fill_case);
  });
}

}  // namespace tablewright

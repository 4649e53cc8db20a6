// `tablewright check`: gathers the findings, and reports them as diagnostics or as JSON.
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <string>
#include <tuple>
#include <vector>

#include "base/diagnostic_text.h"
#include "base/json_writer.h"
#include "command/command.h"
#include "command/wording.h"
#include "explore/check/findings.h"
#include "model/hardware_modes.h"
#include "model/instructions/instruction.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

constexpr Flag kOnly{.name = "only",
                     .help =
                         "Report only these kinds, with commas between them: conflict, overlap, "
                         "unset-bits, unencoded-operand"};

using Kind = Finding::Kind;

constexpr int kSchemaVersion = 1;
/// How many more encodings with the same omission the text shows. JSON lists all.
constexpr std::size_t kOthersShown = 2;
/// By `Finding::Kind`: what the closing line counts, in the singular and the plural.
constexpr std::array<std::array<std::string_view, 2>, kFindingKinds.size()> kCountedAs{{
    {"conflict", "conflicts"},
    {"overlap", "overlaps"},
    {"case of unset bits", "cases of unset bits"},
    {"case of unencoded operands", "cases of unencoded operands"},
}};

std::string title_of(const Finding::Subject& subject) {
  std::string name = fmt::format("'{}'", subject.instruction->name);
  if (subject.source == subject.instruction->record) return name;
  return fmt::format("{} (as '{}')", name, subject.source->name());
}

/// "bit 3" or "bits 15-12, 3".
std::string bits_text(const WideWord& mask) {
  std::vector<std::string> ranges;
  for (unsigned low = mask.width(); low-- > 0;) {
    if (!mask.test(low)) continue;
    const unsigned high = low;
    while (low > 0 && mask.test(low - 1)) --low;
    ranges.push_back(high == low ? fmt::format("{}", low) : fmt::format("{}-{}", high, low));
  }
  return fmt::format("bit{} {}", mask.count() == 1 ? "" : "s", fmt::join(ranges, ", "));
}

std::string problem_of(const Finding& finding) {
  const std::string first = title_of(finding.subjects.front());
  const std::string last = title_of(finding.subjects.back());
  if (finding.kind == Kind::kConflict) {
    return fmt::format("no decoder can tell {} from {}: {} matches both", first, last,
                       finding.word.hex());
  }
  if (finding.kind == Kind::kOverlap) {
    return fmt::format("{} matches both {} and {}, and neither is a special case of the other",
                       finding.word.hex(), first, last);
  }
  if (finding.kind == Kind::kUnsetBits) {
    return fmt::format("{} leaves {} of its word unset", first, bits_text(finding.word));
  }
  return fmt::format("{} never encodes its operand{} '{}'", first,
                     finding.names.size() == 1 ? "" : "s", fmt::join(finding.names, "', '"));
}

std::string message_of(const Finding& finding) {
  std::vector<std::string> setting;
  if (!finding.decoder_namespace.empty()) {
    setting.push_back(fmt::format("in namespace '{}'", finding.decoder_namespace));
  }
  if (finding.mode != nullptr) setting.push_back(fmt::format("in mode '{}'", finding.mode->name));
  if (!finding.features.empty()) {
    setting.push_back(fmt::format("with +{}", fmt::join(finding.features, ",+")));
  }
  if (setting.empty()) return problem_of(finding);
  return fmt::format("{} ({})", problem_of(finding), fmt::join(setting, ", "));
}

Diagnostic diagnostic_of(const Finding& finding) {
  const Record& source = *finding.subjects.front().source;
  Diagnostic diagnostic = source.error(name_of(finding.kind), "{}", message_of(finding));
  if (finding.kind != Kind::kConflict) diagnostic.severity = Severity::kWarning;
  if (finding.kind == Kind::kUnsetBits) {
    for (const std::string_view field : finding.names) {
      diagnostic.note(source.where_set(field), "the field '{}' names no operand", field);
    }
  }
  const auto others = std::span(finding.subjects).subspan(1);
  if (finding.kind == Kind::kConflict || finding.kind == Kind::kOverlap) {
    diagnostic.note(others[0].source->where, "{} is defined here", title_of(others[0]));
    return others[0].source->with_expansions(std::move(diagnostic));
  }
  for (const Finding::Subject& other : others.first(std::min(others.size(), kOthersShown))) {
    diagnostic.note(other.source->where, "the same goes for {}", title_of(other));
  }
  if (others.size() > kOthersShown) {
    diagnostic.note(Location::kNowhere, "and for {} more, which --format json lists",
                    others.size() - kOthersShown);
  }
  return diagnostic;
}

void fill_finding(JsonWriter& json, const Finding& finding, const SourceFiles& sources) {
  json.member("kind", name_of(finding.kind));
  json.member("message", message_of(finding));
  json.member("mode", finding.mode != nullptr ? std::optional(finding.mode->name) : std::nullopt);
  json.key("encodings").objects(finding.subjects, [&](JsonWriter&, const Finding::Subject& it) {
    const Position at = sources.position(it.source->where);
    json.member("instruction", it.instruction->name);
    json.member("record", it.source->name());
    json.member("file", at.file->path);
    json.member("line", at.line);
    json.member("column", at.column);
  });
  if (finding.kind == Kind::kUnencodedOperand) {
    json.member("operands", finding.names);
  } else if (finding.kind == Kind::kUnsetBits) {
    json.member("mask", finding.word.hex());
    json.member("fields", finding.names);
  } else {
    json.member("word", finding.word.hex());
    json.member("namespace", finding.decoder_namespace);
    json.member("features", finding.features);
  }
}

struct CheckReport {
  /// The kinds that were looked for, ascending.
  std::vector<Finding::Kind> kinds;
  /// By kind, and then in the order of the description.
  std::vector<Finding> findings;
  std::size_t encoding_count = 0;

  std::size_t count(Kind kind) const { return std::ranges::count(findings, kind, &Finding::kind); }
};

/// A diagnostic for each finding, and a closing count.
std::string report_text(const CheckReport& report, const SourceFiles& sources, bool colour) {
  if (report.encoding_count == 0) {
    return "Nothing to check: no instruction has a 'Size' and describes its bits in 'Inst'.\n";
  }
  std::string text;
  for (const Finding& finding : report.findings) {
    text += render(diagnostic_of(finding), sources, colour);
  }
  std::vector<std::string> counts;
  for (const Kind kind : report.kinds) {
    const std::size_t count = report.count(kind);
    counts.push_back(fmt::format("{} {}", count,
                                 kCountedAs[static_cast<std::size_t>(kind)][count == 1 ? 0 : 1]));
  }
  return text + fmt::format("{} checked: {}\n", counted(report.encoding_count, "encoding"),
                            fmt::join(counts, ", "));
}

/// docs/encodings/check.md has the schema.
std::string report_json(const CheckReport& report, const SourceFiles& sources) {
  return json_document(JsonWriter::kIndented, [&](JsonWriter& json) {
    json.member("version", kSchemaVersion);
    json.member("encodings", report.encoding_count);
    json.key("counts").object([&] {
      for (const Kind kind : report.kinds) json.member(name_of(kind), report.count(kind));
    });
    json.key("findings").objects(report.findings, [&](JsonWriter&, const Finding& it) {
      fill_finding(json, it, sources);
    });
  });
}

std::vector<Finding::Kind> chosen_kinds(const FlagValues& flags) {
  std::vector<std::string> names;
  for (const std::string& list : flags.all(kOnly)) {
    for (const absl::string_view name : absl::StrSplit(list, ',')) names.emplace_back(name);
  }
  for (const std::string& name : names) {
    if (std::ranges::count(kFindingKinds, name) > 0) continue;
    fail(Location::kNowhere, "unknown-kind", "--only takes {}, and not '{}'",
         fmt::join(kFindingKinds, ", "), name);
  }
  std::vector<Finding::Kind> kinds;
  for (std::size_t i = 0; i < kFindingKinds.size(); ++i) {
    if (names.empty() || std::ranges::count(names, kFindingKinds[i]) > 0) {
      kinds.push_back(static_cast<Finding::Kind>(i));
    }
  }
  return kinds;
}

CheckReport check(const Target& target, const std::vector<Finding::Kind>& kinds) {
  Omissions omissions = find_omissions(target);
  std::vector<Finding> findings = find_ambiguities(target);
  std::ranges::move(omissions.findings, std::back_inserter(findings));
  std::erase_if(findings,
                [&](const Finding& it) { return std::ranges::count(kinds, it.kind) == 0; });
  std::ranges::stable_sort(findings, {}, [](const Finding& it) {
    return std::tuple(it.kind, it.subjects.front().rank(), it.mode != nullptr ? it.mode->id : 0);
  });
  return {kinds, std::move(findings), omissions.encoding_count};
}

Answer run_check(const Query& query) {
  const bool as_json = query.flags.text(kTextOrJson) == "json";
  const CheckReport report = check(query.target, chosen_kinds(query.flags));
  const SourceFiles& sources = query.records.sources;
  return {as_json ? report_json(report, sources) : report_text(report, sources, query.colour),
          report.count(Finding::Kind::kConflict) > 0};
}

}  // namespace

extern const Command kCheckCommand{
    .name = "check",
    .help = "Find encodings that no decoder can tell apart, unset bits and unencoded operands",
    .run = run_check,
    .flags = {&kTextOrJson, &kOnly}};

}  // namespace tablewright

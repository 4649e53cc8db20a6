// `tablewright check`: picks the findings that were asked for, and reports them as text or as JSON.
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "base/system/files.h"
#include "command/command.h"
#include "explore/check/report.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

constexpr Flag kOnly{
    .name = "only",
    .help = "Report only these kinds, with commas between them, as in build,conflict"};
constexpr Flag kExcept{.name = "except", .help = "Report all kinds but these"};
constexpr Flag kIn{.name = "in",
                   .help = "Report only the findings in this file or folder. May be repeated"};

KindSet kinds_named_by(const Flag& flag, const FlagValues& flags) {
  KindSet kinds;
  for (const std::string& list : flags.all(flag)) {
    for (const std::string& name : std::vector<std::string>(absl::StrSplit(list, ','))) {
      const auto* found = std::ranges::find(kFindingKinds, name);
      if (found == kFindingKinds.end()) {
        fail(Location::kNowhere, "unknown-kind", "--{} takes {}, and not '{}'", flag.name,
             fmt::join(kFindingKinds, ", "), name);
      }
      kinds.bits.set(found - kFindingKinds.begin());
    }
  }
  return kinds;
}

KindSet chosen_kinds(const FlagValues& flags) {
  const KindSet wanted = flags.has(kOnly) ? kinds_named_by(kOnly, flags) : KindSet::all();
  return {wanted.bits & ~kinds_named_by(kExcept, flags).bits};
}

/// Whether any root of the build reads this file, or one in this folder.
bool is_read(const std::string& path, const RecordSet& records, const BuildReport& build) {
  const std::array place{real_path(path)};
  const auto reads = [&](const RecordSet& root) {
    return std::ranges::any_of(root.sources.files(), [&](const SourceFile& it) {
      return lies_in(root.sources.real_path_of(it), place);
    });
  };
  return reads(records) ||
         std::ranges::any_of(build.other_roots, [&](const auto& it) { return reads(*it); });
}

/// The real paths at which the user would like to see findings. One that is not read would pass
/// whatever it holds, and is refused.
std::vector<std::string> own_places(const Query& query, const BuildReport& build) {
  const std::string_view root = query.records.root->path;
  const std::string named(query.named_file);
  if (named != root && !is_read(named, query.records, build)) {
    fail(Location::kNowhere, "unread-file",
         "'{}' includes '{}' only under an #ifdef that is off; give its macro with -D", root,
         named);
  }
  std::vector<std::string> own;
  for (const std::string& path : query.flags.all(kIn)) {
    if (!is_read(path, query.records, build))
      fail(Location::kNowhere, "usage", "--in names '{}', but '{}' includes no such file", path,
           root);
    own.push_back(real_path(path));
  }
  if (own.empty() && named != root) own.push_back(real_path(named));
  return own;
}

std::vector<Case> cases_of(const Findings& findings) {
  std::vector<Case> cases;
  std::map<std::pair<Finding::Kind, std::string_view>, std::size_t> known;
  for (const Finding& it : findings) {
    const auto [entry, is_new] = known.try_emplace({it.kind, it.cause}, cases.size());
    (is_new || it.cause.empty() ? cases.emplace_back() : cases[entry->second]).push_back(&it);
  }
  return cases;
}

Answer run_check(const Query& query) {
  const bool as_json = query.flags.text(kTextOrJson) == "json";
  CheckReport report{.root = query.records.root->path, .kinds = chosen_kinds(query.flags)};
  CheckResult result = gather_findings(query.target, report.kinds, query.try_build);
  const auto is_error = [](const Finding& it) {
    return it.diagnostic.severity == Severity::kError;
  };
  const auto error_count = std::ranges::count_if(result.findings, is_error);

  const std::vector<std::string> own = own_places(query, result.build);
  Findings shown;
  for (Finding& it : result.findings) {
    const bool is_own = move_to_own_line(it.diagnostic, *it.sources, own);
    if (is_own || !query.flags.has(kIn)) shown.push_back(std::move(it));
  }

  report.cases = cases_of(shown);
  report.encoding_count = result.encoding_count;
  report.job_count = result.build.job_count;
  report.errors_elsewhere = error_count - std::ranges::count_if(shown, is_error);
  return {as_json ? report_json(report) : report_text(report, query.colour), error_count > 0};
}

}  // namespace

extern const Command kCheckCommand{
    .name = "check",
    .help = "Find all that a build would refuse, and warn of what builds and is wrong",
    .run = run_check,
    .flags = {&kTextOrJson, &kOnly, &kExcept, &kIn},
    .finds_root = true,
    .is_for_authors = true};

}  // namespace tablewright

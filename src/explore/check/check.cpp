#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "command/command.h"
#include "explore/check/ambiguities.h"
#include "explore/check/omissions.h"
#include "explore/check/report.h"
#include "model/subtarget/hardware_modes.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

constexpr Flag kOnly{.name = "only",
                     .help =
                         "Report only these kinds, with commas between them: conflict, overlap, "
                         "unset-bits, unencoded-operand"};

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
  std::ranges::sort(findings, {}, [](const Finding& it) {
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

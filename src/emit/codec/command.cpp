// `tablewright codec`: from flags to a plan, and from that to two files.
#include "command/command.h"

#include <absl/strings/ascii.h>

#include <algorithm>

#include "base/text.h"
#include "command/lookup.h"
#include "emit/codec/planner.h"
#include "emit/encodings/selection.h"
#include "model/instructions/instruction.h"
#include "model/target.h"

namespace tablewright {
namespace {

constexpr Flag kLibraryName{
    .name = "name",
    .help =
        "Of the two files, and the prefix of all in them (default: the target's, in lower case)"};

std::string library_name(const Query& query) {
  const std::string name = query.flags.has(kLibraryName)
                               ? std::string(query.flags.text(kLibraryName))
                               : lower_case(query.target.part<TargetDefinition>().name);
  const auto is_allowed = [](char it) { return absl::ascii_isalnum(it) || it == '_'; };
  if (name.empty() || !absl::ascii_isalpha(name.front()) ||
      !std::ranges::all_of(name, is_allowed)) {
    fail(Location::kNowhere, "bad-option-value",
         "'{}' cannot start a name in C; give --name a letter, and then letters, digits or '_'",
         name);
  }
  return name;
}

std::string origin_of(const Query& query) {
  const std::string_view path = query.records.root->path;
  std::string text(path.substr(path.rfind('/') + 1));
  for (const Flag* flag : {&kProcessorFlag, &kFeaturesFlag}) {
    for (const std::string& it : query.flags.all(*flag))
      text += fmt::format(" --{}={}", flag->name, it);
  }
  return text;
}

Answer run_codec(const Query& query) {
  const std::string name = library_name(query);
  refuse_x86(query.target);
  const FeatureChoice features =
      for_whole_file(query.target, feature_flags(query.target, query.flags));
  meanings::Catalogue catalogue(query.target, features, endian_flag(query.flags));
  Selector::Records decoded;
  for (const meanings::CatalogueEntry& entry : catalogue.entries()) {
    decoded.push_back(entry.described->instruction->record);
  }
  Selector selector(query.target, features);
  selector.keep_only(std::move(decoded));
  Diagnostics faults;
  Selector::Records chosen = selector.by_flags(query.arguments, query.flags, faults);
  faults.fail_on_errors();
  if (chosen.empty()) chosen = selector.by_name("*");

  codec::Plan plan = codec::plan_codec(catalogue, chosen);
  plan.name = name;
  plan.origin = origin_of(query);
  return {.files = {{name + ".h", print_header(plan)}, {name + ".c", print_source(plan)}}};
}

}  // namespace

extern const Command kCodecCommand{
    .name = "codec",
    .help = "Write a decoder, printer and encoder in C, which need no LLVM",
    .run = run_codec,
    .flags = {&kLibraryName, &kClassFlag, &kWhereFlag, &kListFlag, &kFeaturesFlag, &kProcessorFlag,
              &kEndianFlag},
    .arguments = {.name = "NAME...",
                  .help = "Instructions, by name or by glob (default: all)",
                  .most = kAnyCount},
    .reads_meanings = true,
    .writes_folder = true};

}  // namespace tablewright

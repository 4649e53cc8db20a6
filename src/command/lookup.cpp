#include "command/lookup.h"

#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <algorithm>

#include "base/names.h"
#include "base/text.h"
#include "model/hardware_modes.h"
#include "model/instructions/instruction_records.h"
#include "model/meanings/side_file.h"
#include "model/scheduling/processors.h"
#include "model/target.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

/// As in LLVM, `+a` adds what `a` implies, and `-a` takes away what implies `a`.
void change_feature(const Features& features, std::string_view word, FeatureSet& chosen) {
  const bool removes = word.starts_with('-');
  const std::string name = lower_case(word.substr(removes || word.starts_with('+') ? 1 : 0));
  const auto is_named = [&](const Feature& it) { return lower_case(it.name) == name; };
  const auto named = std::ranges::find_if(features.all(), is_named);
  if (named == features.all().end()) {
    std::vector<std::string_view> names;
    for (const Feature& feature : features.all()) names.push_back(feature.name);
    fail(Location::kNowhere, "unknown-feature", "there is no feature '{}'{}", name,
         suggestions(name, names));
  }
  if (!removes) {
    chosen = chosen | named->closure;
    return;
  }
  for (const Feature& feature : features.all()) {
    if (feature.closure.test(named->id)) chosen.insert(feature.id, 1, 0);
  }
}

}  // namespace

std::string suggestions(std::string_view name, std::span<const std::string_view> candidates) {
  constexpr std::size_t kMost = 4;
  std::vector<std::string_view> near = nearest_names(name, candidates, kMost);
  // People know the mnemonic, and descriptions add letters to it: ADD is ADDri and ADDrr.
  std::vector<std::string_view> longer;
  for (const std::string_view candidate : candidates) {
    if (candidate.starts_with(name) && std::ranges::count(near, candidate) == 0)
      longer.push_back(candidate);
  }
  std::ranges::sort(longer, {}, [](std::string_view it) { return std::pair(it.size(), it); });
  longer.resize(std::min(longer.size(), kMost / 2));
  near.resize(std::min(near.size(), kMost - longer.size()));
  near.insert(near.end(), longer.begin(), longer.end());
  if (near.empty()) return "";
  return fmt::format("; did you mean '{}{}{}'?", fmt::join(near.begin(), near.end() - 1, "', '"),
                     near.size() > 1 ? "' or '" : "", near.back());
}

const Record& find_record(const RecordSet& records, std::string_view name) {
  if (const Record* record = records.find_record(name)) return *record;
  if (const Class* found = records.find_class(name)) return *found;
  std::vector<std::string_view> names;
  for (const Record* record : records.records()) names.push_back(record->name());
  for (const Class* each : records.store.classes) names.push_back(each->name());
  fail(Location::kNowhere, "unknown-record", "there is no record or class '{}'{}", name,
       suggestions(name, names));
}

const Record& find_instruction(const RecordSet& records, std::string_view name) {
  const InstructionRecords instructions(records);
  const Record* found = records.find_record(name);
  if (found != nullptr && instructions.is_instruction(*found)) return *found;
  std::vector<std::string_view> names;
  for (const Record* record : records.records()) {
    if (instructions.is_instruction(*record)) names.push_back(record->name());
  }
  fail(found != nullptr ? found->where : Location::kNowhere, "unknown-instruction",
       "'{}' is not an instruction{}", name, suggestions(name, names));
}

const Processor& find_processor(const Target& target, std::string_view name) {
  const auto& processors = target.part<Processors>();
  if (const Processor* found = processors.find(name)) return *found;
  fail(Location::kNowhere, "unknown-processor", "there is no processor '{}'{}", name,
       suggestions(name, processors.names()));
}

const Action& find_action(const Query& query, std::string_view name) {
  const auto found = std::ranges::find(query.actions, name, &Action::name);
  if (found != query.actions.end()) return **found;
  fail(Location::kNowhere, "unknown-action", "there is no action '{}'", name);
}

FeatureChoice feature_flags(const Target& target, const FlagValues& flags,
                            const HardwareMode* mode) {
  if (!flags.has(kFeaturesFlag) && !flags.has(kProcessorFlag))
    return FeatureChoice(target, std::nullopt, mode);
  const auto& features = target.part<Features>();
  std::vector<const Feature*> base;
  const std::string_view usual = target.part<meanings::SideFile>().setting("DefaultProcessor");
  if (const Processor* found = usual.empty() ? nullptr : target.part<Processors>().find(usual))
    base = found->features;
  if (flags.has(kProcessorFlag)) base = find_processor(target, flags.text(kProcessorFlag)).features;
  FeatureSet chosen = features.enable(base);
  for (const std::string& list : flags.all(kFeaturesFlag)) {
    for (const auto piece : absl::StrSplit(list, ',', absl::SkipWhitespace())) {
      change_feature(features, trimmed({piece.data(), piece.size()}), chosen);
    }
  }
  FeatureChoice choice(target, chosen, mode);
  for (const Feature& feature : features.all()) {
    if (!chosen.test(feature.id) || !choice.lacks(feature)) continue;
    fail(Location::kNowhere, "usage", "the hardware mode '{}' rules out the feature '{}'",
         choice.mode()->name, feature.name);
  }
  return choice;
}

FeatureChoice for_whole_file(const Target& target, FeatureChoice features) {
  if (const Record* machine = target.part<meanings::SideFile>().machine()) {
    for (const std::string_view name : machine->get_strings("AbsentUnlessChosen")) {
      features = features.assuming(name, false);
    }
  }
  return features;
}

void refuse_x86(const Target& target) {
  const auto& definition = target.part<TargetDefinition>();
  if (definition.name != "X86") return;
  fail(definition.record.error(
      "no-inst-bits",
      "X86 describes no bits in 'Inst', so it cannot be encoded or decoded from its description; "
      "'tablewright encodings --format json' gives an instruction's opcode, map, prefix and form"));
}

void require_features(const Target& target, const FeatureChoice& features,
                      const Record& instruction) {
  const Requirement requirement = target.part<Features>().requirement_of(instruction);
  if (features.allows(requirement)) return;
  fail(instruction.error("missing-feature", "the chosen machine has no '{}', which needs {}",
                         instruction.name(), requirement.text()));
}

std::optional<Endian> endian_flag(const FlagValues& flags) {
  if (!flags.has(kEndianFlag)) return std::nullopt;
  return flags.text(kEndianFlag) == "big" ? Endian::kBig : Endian::kLittle;
}

}  // namespace tablewright

#include "emit/encodings/planner.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits.h"
#include "base/sort_distinct.h"
#include "command/wording.h"
#include "emit/encodings/selection.h"
#include "model/encodings/encoding.h"
#include "model/hardware_modes.h"
#include "model/meanings/catalogue.h"
#include "model/meanings/post_encoders.h"
#include "model/target.h"

namespace tablewright {
namespace {

void add_opcode(const StoredEncoding& encoding, PlannedInstruction& entry) {
  if (encoding.mode != nullptr) entry.mode = encoding.mode->name;
  entry.width = 8 * encoding.size;
  const WordLayout& layout = encoding.order.layout;
  entry.has_halfwords = layout.is_halfword_pair();
  if (!entry.has_halfwords && !layout.is_one_word()) entry.layout = layout.text();
  entry.opcode = encoding.fixed_bits.resized(entry.width);
  entry.opcode_mask = encoding.fixed_mask.resized(entry.width);
  // `Inst` may end inside its last byte, and nothing sets the rest of that.
  entry.unset_mask = ~(~encoding.unset_mask).resized(entry.width);
}

/// The entry's field for `encoded`, which a dag may have begun with an earlier slice. One operand
/// through two methods gives two values, and so two fields.
PlannedField& field_for(const EncodedField& encoded, PlannedInstruction& entry) {
  std::string name(encoded.name.substr(encoded.name.starts_with('$') ? 1 : 0));
  auto found = std::ranges::find(entry.fields, name, &PlannedField::name);
  if (found != entry.fields.end() && found->encoder != encoded.encoder) {
    name += fmt::format(".{}", encoded.encoder.empty() ? "raw" : encoded.encoder);
    found = std::ranges::find(entry.fields, name, &PlannedField::name);
  }
  if (found != entry.fields.end()) return *found;
  return entry.fields.emplace_back(PlannedField{
      .name = name, .encoder = std::string(encoded.encoder), .mask = WideWord(entry.width)});
}

WideWord mask_of_role(const PlannedInstruction& entry, FieldRole role) {
  WideWord mask(entry.width);
  for (const PlannedField& field : entry.fields) {
    if (field.role == role) mask = mask | field.mask;
  }
  return mask;
}

/// Those that the condition asks to be present.
void add_features(const FeatureCondition& condition, bool is_wanted,
                  std::vector<std::string>& names) {
  if (condition.feature != nullptr && is_wanted) names.emplace_back(condition.feature->name);
  for (const FeatureCondition& operand : condition.operands) {
    add_features(operand, is_wanted != (condition.kind == FeatureCondition::Kind::kNot), names);
  }
}

void add_traits(const Target& target, const Instruction& instruction, const Encoding& encoding,
                PlannedInstruction& entry) {
  const Requirement requirement = requirement_of(target.part<Features>(), instruction, encoding);
  entry.needs = requirement.text();
  for (const FeatureCondition* it : requirement.conditions())
    add_features(*it, true, entry.features);
  sort_distinct(entry.features);
  entry.decoder_namespace = decoder_namespace_name(*encoding.source);
  for (const InstructionFlagField& it : kInstructionFlagFields) {
    if (instruction.has(it.flag)) entry.flags.emplace_back(it.name);
  }
  for (const Record* it : instruction.implicit_uses()) entry.implicit_uses.emplace_back(it->name());
  for (const Record* it : instruction.implicit_defs()) entry.implicit_defs.emplace_back(it->name());
}

/// How many other instructions a warning names. The JSON has them all.
constexpr std::size_t kNamesInWarning = 20;

/// The bits that two patterns both fix, to different values.
WideWord telling_mask(const auto& a, const auto& b) {
  return a.opcode_mask & b.opcode_mask & (a.opcode ^ b.opcode);
}

/// Whether two words lie in memory alike, so that comparing their bits means something.
bool have_same_shape(const auto& a, const auto& b) {
  return a.width == b.width && a.has_halfwords == b.has_halfwords && a.layout == b.layout;
}

std::string shape_of(const PlannedInstruction& entry) {
  if (!entry.layout.empty()) return fmt::format("stored as {}", entry.layout);
  return entry.has_halfwords ? "two halfwords" : fmt::format("a word of {} bits", entry.width);
}

/// Raw bits are known to mean the same only in operands of one type.
bool are_alike(const PlannedField& a, const PlannedField& b) {
  return a.runs == b.runs && a.meaning == b.meaning && (a.meaning || a.type == b.type) &&
         std::ranges::equal(a.parts, b.parts, are_alike);
}

void add_member(const EncodingsPlan& plan, std::size_t index, PlannedGroup& group) {
  const PlannedInstruction& entry = plan.instructions[index];
  if (entry.x86) {
    fail(Location::kNowhere, "bad-group",
         "group '{}' needs bits, but '{}' describes none in 'Inst'", group.name, entry.name);
  }
  if (group.members.empty()) {
    group.width = entry.width;
    group.has_halfwords = entry.has_halfwords;
    group.layout = entry.layout;
    group.opcode = entry.opcode;
    group.opcode_mask = entry.opcode_mask;
    group.fields = entry.fields;
  } else if (!have_same_shape(group, entry)) {
    const PlannedInstruction& first = plan.instructions[group.members.front()];
    fail(Location::kNowhere, "bad-group",
         "no one mask can match group '{}': '{}' is {}, but '{}' is {}", group.name, first.label(),
         shape_of(first), entry.label(), shape_of(entry));
  }
  group.opcode_mask = group.opcode_mask & entry.opcode_mask & ~(group.opcode ^ entry.opcode);
  group.opcode = group.opcode & group.opcode_mask;
  std::erase_if(group.fields, [&](const PlannedField& field) {
    return std::ranges::none_of(entry.fields, [&](const auto& it) { return are_alike(field, it); });
  });
  group.members.push_back(index);
}

PlannedGroup plan_group(const GroupRequest& request, const EncodingsPlan& plan,
                        const ByteOrder& order) {
  PlannedGroup group{.name = request.name};
  const std::vector<PlannedInstruction>& all = plan.instructions;
  for (const Record* member : request.members) {
    for (const PlannedInstruction& entry : std::ranges::equal_range(
             all, std::string(member->name()), {}, &PlannedInstruction::name)) {
      add_member(plan, &entry - all.data(), group);
    }
  }
  if (group.members.empty()) {
    fail(Location::kNowhere, "bad-group",
         "no member of group '{}' has an encoding in the chosen mode", group.name);
  }
  if (order.endian) {
    group.opcode_bytes = order.to_bytes(group.opcode);
    group.mask_bytes = order.to_bytes(group.opcode_mask);
  }
  for (auto first = group.members.begin(); first != group.members.end(); ++first) {
    for (auto second = first + 1; second != group.members.end(); ++second) {
      group.pairs.push_back({*first, *second, telling_mask(all[*first], all[*second])});
    }
  }
  return group;
}

void find_other_matches(std::span<const GroupRequest> requests, const Record& candidate,
                        InstructionPlanner& planner, std::span<PlannedGroup> groups) {
  std::vector<PlannedInstruction> entries;
  // Nobody chose it, so its faults are not this run's to report.
  Diagnostics().attempt([&] { entries = planner.outline(candidate).entries; });
  for (const PlannedInstruction& entry : entries) {
    for (std::size_t i = 0; i < groups.size(); ++i) {
      if (have_same_shape(groups[i], entry) && !telling_mask(groups[i], entry).any() &&
          std::ranges::count(requests[i].members, &candidate) == 0) {
        groups[i].also_matches.push_back(entry.label());
      }
    }
  }
}

Diagnostic overlap_warning(const PlannedGroup& group) {
  return warning(Location::kNowhere, "group-matches-others",
                 "group '{}' ({} under {}) also matches {}{}", group.name, group.opcode.hex(),
                 group.opcode_mask.hex(), first_few(group.also_matches, kNamesInWarning),
                 group.also_matches.size() > kNamesInWarning ? ", which the JSON lists" : "");
}

}  // namespace

InstructionPlanner::InstructionPlanner(const Target& target, const FeatureChoice& features,
                                       std::optional<Endian> endian)
    : target_(target),
      features_(features),
      mode_(meanings::encoding_mode(target, features)),
      storage_(target, endian),
      roles_(target.part<FieldRoles>()),
      instructions_(target.records()),
      encodings_(target),
      meanings_(target, features) {}

InstructionPlanner::Result InstructionPlanner::read(const Record& record, bool in_full) {
  const Instruction instruction = instructions_.read(record);
  Result result;
  PlannedInstruction common{.name = std::string(instruction.name)};
  if (in_full) {
    common.assembly = instruction.assembly;
    std::ranges::replace(common.assembly, '\t', ' ');
    common.source = target_.records().sources.file_and_line(record.where);
  }
  if (const auto names = x86::opcode_names_of(record);
      names && !encodings_.has_encoding(instruction)) {
    result.entries.emplace_back(common).x86 = names;
    return result;
  }
  const InstructionEncodings all = encodings_.read(instruction);
  for (const Encoding& described : all.encodings) {
    if (mode_ != nullptr && described.mode != nullptr && described.mode != mode_) continue;
    StoredEncoding encoding = storage_.of(instruction, described);
    const bool is_finished = meanings::finish_word(target_, features_, instruction, encoding);
    if (result.entries.empty()) result.order = encoding.order;
    PlannedInstruction& entry = result.entries.emplace_back(common);
    add_opcode(encoding, entry);
    if (!in_full) continue;
    if (entry.width == 0) {
      fail(encoding.source->error("no-encoding", "the 'Inst' of '{}' has no bits",
                                  encoding.source->name()));
    }
    add_fields(instruction, encoding, entry);
    meanings_.explain(instruction, encoding, entry.fields);
    add_traits(target_, instruction, encoding, entry);
    entry.post_encoder = all.post_encoder;
    // Bits that it only sets, and that a decoder ignores, are in no constant.
    entry.is_before_post_encoder =
        !all.post_encoder.empty() &&
        (!is_finished || !features_.is_complete() || encoding.unset_ones.any());
    entry.diagram = bit_diagram(encoding, entry.width);
    if (!encoding.order.endian) continue;
    entry.opcode_bytes = encoding.order.to_bytes(entry.opcode);
    entry.mask_bytes = encoding.order.to_bytes(entry.opcode_mask);
  }
  return result;
}

void InstructionPlanner::add_fields(const Instruction& instruction, const Encoding& encoding,
                                    PlannedInstruction& entry) const {
  std::vector<EncodedField> by_operand = encoding.fields;
  std::ranges::sort(by_operand, {}, [](const EncodedField& it) {
    return std::pair(it.slot.value_or(~0U), it.runs.front().at);
  });
  for (const EncodedField& encoded : by_operand) {
    PlannedField& field = field_for(encoded, entry);
    field.role = roles_.of(instruction, encoded);
    if (const Record* type = type_of(instruction, encoded)) field.type = type->name();
    field.is_output = encoded.slot && instruction.operands->is_output(*encoded.slot);
    add_runs(encoded.runs, field);
    std::ranges::sort(field.runs, {}, &FieldRun::at);
  }
  std::erase_if(entry.fields, [](const PlannedField& it) { return it.runs.empty(); });
  entry.register_mask = mask_of_role(entry, FieldRole::kRegister);
  entry.immediate_mask = mask_of_role(entry, FieldRole::kImmediate);
  entry.predicate_mask = mask_of_role(entry, FieldRole::kPredicate);
}

GroupRequest parse_group(const std::string& text, const Selector& selector) {
  const std::size_t equals = text.find('=');
  const std::vector<std::string> names =
      split_list(equals == std::string::npos ? "" : text.substr(equals + 1));
  if (equals == 0 || names.empty()) {
    fail(Location::kNowhere, "bad-option-value", "--group takes NAME=MEMBER,MEMBER..., not '{}'",
         text);
  }
  GroupRequest request{.name = text.substr(0, equals)};
  for (const std::string& name : names) {
    for (const Record* member : selector.by_name(name)) {
      if (std::ranges::count(request.members, member) == 0) request.members.push_back(member);
      if (request.members.size() > limits::kGroupMembers) {
        fail(Location::kNowhere, "bad-group", "group '{}' has more than {} members", request.name,
             limits::kGroupMembers);
      }
    }
  }
  return request;
}

void plan_groups(std::span<const GroupRequest> requests, std::span<const Record* const> candidates,
                 InstructionPlanner& planner, EncodingsPlan& plan, Diagnostics& diagnostics) {
  if (requests.empty()) return;
  for (const GroupRequest& request : requests) {
    if (std::ranges::count(requests, request.name, &GroupRequest::name) > 1) {
      fail(Location::kNowhere, "bad-group", "there are two groups named '{}'", request.name);
    }
    plan.groups.push_back(
        plan_group(request, plan, planner.outline(*request.members.front()).order));
  }
  for (const Record* candidate : candidates) {
    find_other_matches(requests, *candidate, planner, plan.groups);
  }
  for (PlannedGroup& group : plan.groups) {
    std::ranges::sort(group.also_matches);
    if (!group.also_matches.empty()) diagnostics.report(overlap_warning(group));
  }
}

}  // namespace tablewright

#include "emit/encodings/groups.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/limits.h"
#include "command/wording.h"
#include "emit/encodings/planner.h"
#include "emit/encodings/selection.h"
#include "emit/encodings/user_text.h"

namespace tablewright {
namespace {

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
  } else if (!have_same_shape(group, entry)) {
    const PlannedInstruction& first = plan.instructions[group.members.front()];
    fail(Location::kNowhere, "bad-group",
         "no one mask can match group '{}': '{}' is {}, but '{}' is {}", group.name, first.label(),
         shape_of(first), entry.label(), shape_of(entry));
  }
  group.opcode_mask = group.opcode_mask & entry.opcode_mask & ~(group.opcode ^ entry.opcode);
  group.opcode = group.opcode & group.opcode_mask;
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

GroupRequest parse_group(const std::string& text, const Selector& selector) {
  const std::size_t equals = text.find('=');
  const std::vector<std::string> names =
      split_words(equals == std::string::npos ? "" : text.substr(equals + 1), ",");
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

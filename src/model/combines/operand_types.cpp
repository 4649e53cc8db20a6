// Generic instructions declare their operands as `type0`, `type1` and so on, and operands of one
// instruction that share such a label share a type. Names carry that from instruction to
// instruction, so in
//
//     (match (G_MUL $dst, $x, -1)), (apply (G_SUB $t, 0, $x), (COPY $dst, $t))
//
// `$dst`, `$x` and `$t` form a group, and both `$t` and `0` get the type `GITypeOf<"$dst">`.
#include "model/combines/operand_types.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>

#include "model/combines/complaints.h"
#include "model/instructions/instruction.h"

namespace tablewright::combines {
namespace {

/// The label of each operand, such as "MCOI::OPERAND_GENERIC_0". None if it is no plain
/// instruction.
std::vector<std::string> labels_of(const Pattern& pattern) {
  if (pattern.instruction == nullptr || pattern.intrinsic != nullptr) return {};
  const OperandList& declared = *pattern.instruction->operands;
  const Record* rest_type = pattern.instruction->record->find("variadicOpsType").as_record();
  const std::string rest =
      rest_type != nullptr ? fmt::format("MCOI::{}", rest_type->get_string("OperandType")) : "";

  std::vector<std::string> labels;
  labels.reserve(pattern.operands.size());
  for (const Operand& operand : declared.operands) labels.push_back(operand.operand_type());
  labels.insert(labels.begin() + declared.output_count,
                pattern.output_count - declared.output_count, rest);
  labels.resize(pattern.operands.size(), rest);
  return labels;
}

/// As opposed to "OPERAND_GENERIC_IMM_0" and the labels of selected instructions.
bool is_register_label(std::string_view label) {
  return label.substr(0, label.size() - 1).ends_with("OPERAND_GENERIC_");
}

/// A partition of names. The order within a group decides which operand lends its type, and so
/// shows in the table: joining puts the second group after the first.
class Groups {
 public:
  void add(const Pattern& pattern) {
    const std::vector<std::string> labels = labels_of(pattern);
    absl::flat_hash_map<std::string, std::string_view> first_names;
    for (std::size_t i = 0; i < labels.size(); ++i) {
      const std::string_view name = pattern.operands[i].name;
      if (name.empty() || !is_register_label(labels[i])) continue;
      join(first_names.try_emplace(labels[i], name).first->second, name);
    }
  }

  std::span<const std::string_view> peers_of(std::string_view name) const {
    const auto found = numbers_.find(name);
    if (found == numbers_.end()) return {};
    return groups_[found->second];
  }

  std::vector<TypeGroup> take() {
    std::erase(groups_, TypeGroup{});
    return std::move(groups_);
  }

 private:
  std::size_t number_of(std::string_view name) {
    const auto [entry, is_new] = numbers_.try_emplace(name, groups_.size());
    if (is_new) groups_.push_back({name});
    return entry->second;
  }

  void join(std::string_view first, std::string_view second) {
    const std::size_t kept = number_of(first);
    const std::size_t emptied = number_of(second);
    if (kept == emptied) return;
    for (const std::string_view name : std::exchange(groups_[emptied], {})) {
      numbers_[name] = kept;
      groups_[kept].push_back(name);
    }
  }

  std::vector<TypeGroup> groups_;
  absl::flat_hash_map<std::string_view, std::size_t> numbers_;
};

/// The type of a matched operand among `peers`. An output is best, as it is sure to be a register.
OperandType borrowed_type(std::span<const std::string_view> peers, const PatternList& match) {
  auto lender =
      std::ranges::find_if(peers, [&](auto name) { return match.producer_of(name) != nullptr; });
  if (lender == peers.end()) {
    lender = std::ranges::find_if(peers, [&](auto name) { return match.mentions(name); });
  }
  if (lender == peers.end()) return {};
  return {.kind = OperandType::Kind::kTypeOf, .source = *lender};
}

OperandType inferred_type(const Pattern& pattern, std::size_t position, const Groups& groups,
                          const PatternList& match) {
  if (const std::string_view name = pattern.operands[position].name; !name.empty()) {
    return match.mentions(name) ? OperandType{} : borrowed_type(groups.peers_of(name), match);
  }
  const std::vector<std::string> labels = labels_of(pattern);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (labels[i] != labels[position]) continue;
    const OperandType type = borrowed_type(groups.peers_of(pattern.operands[i].name), match);
    if (type.is_known()) return type;
  }
  return {};
}

}  // namespace

void spread_types(std::initializer_list<PatternList*> lists, const Record& owner) {
  struct Mention {
    const Pattern* pattern;
    PatternOperand* operand;
  };
  std::vector<Mention> mentions;
  for (PatternList* list : lists) {
    for (Pattern& pattern : list->all()) {
      for (PatternOperand& operand : pattern.operands) {
        if (operand.is_named()) mentions.push_back({&pattern, &operand});
      }
    }
  }

  absl::flat_hash_map<std::string_view, Mention> typed;
  for (const Mention& mention : mentions) {
    const PatternOperand& operand = *mention.operand;
    if (!operand.type.is_known()) continue;
    const Mention first = typed.try_emplace(operand.name, mention).first->second;
    if (first.operand->type == operand.type) continue;
    refuse(owner, "conflicting-types", "'${}' is {} in {}, but {} in {}", operand.name,
           first.operand->type.text(), first.pattern->text(), operand.type.text(),
           mention.pattern->text());
  }
  for (const Mention& mention : mentions) {
    const auto found = typed.find(mention.operand->name);
    if (found != typed.end()) mention.operand->type = found->second.operand->type;
  }
}

std::vector<TypeGroup> infer_types(const PatternList& match, PatternList& apply,
                                   const Record& owner) {
  Groups groups;
  for (const Pattern& pattern : match.all()) groups.add(pattern);
  for (const Pattern& pattern : apply.all()) groups.add(pattern);

  for (Pattern& pattern : apply.all()) {
    for (std::size_t i = 0; i < pattern.operands.size(); ++i) {
      PatternOperand& operand = pattern.operands[i];
      if (operand.type.is_known() || !(operand.is_output || operand.value)) continue;
      operand.type = inferred_type(pattern, i, groups, match);
      operand.has_inferred_type = operand.type.is_known();
    }
  }
  spread_types({&apply}, owner);
  return groups.take();
}

}  // namespace tablewright::combines

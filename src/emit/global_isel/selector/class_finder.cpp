#include "emit/global_isel/selector/class_finder.h"

#include <algorithm>

#include "model/instructions/instruction.h"
#include "model/registers/sub_registers.h"
#include "model/target.h"

namespace tablewright::selector {
namespace {

/// The class of an `EXTRACT_SUBREG` goes by its type alone, or at the root by its input, and a
/// `SUBREG_TO_REG` lends none to the instruction around it.
constexpr Releases kRoughSubRegisters = until(kLlvm19);

bool holds_in_some_mode(const RegisterClass& of, const MachineType& type) {
  return std::ranges::any_of(of.traits.types, [&](const TypeByMode& by_mode) {
    return std::ranges::any_of(by_mode.entries(),
                               [&](const auto& it) { return it.second->number == type.number; });
  });
}

bool holds_whatever_the_mode(const RegisterClass& of, const MachineType& type) {
  return std::ranges::any_of(of.traits.types, [&](const TypeByMode& by_mode) {
    return by_mode.is_uniform() && by_mode[kDefaultMode]->number == type.number;
  });
}

bool is_larger(const RegisterClass& a, const RegisterClass& b) {
  return a.size() != b.size() ? a.size() > b.size() : a.name < b.name;
}

}  // namespace

Pseudo pseudo_of(const TypedNode& node) {
  if (node.operand_count == 2 && node.is("COPY_TO_REGCLASS")) return Pseudo::kCopyToClass;
  if (node.operand_count == 2 && node.is("EXTRACT_SUBREG")) return Pseudo::kExtract;
  if (node.operand_count == 3 && node.is("INSERT_SUBREG")) return Pseudo::kInsert;
  if ((node.operand_count == 2 || node.operand_count == 3) && node.is("SUBREG_TO_REG"))
    return Pseudo::kWiden;
  if (node.operand_count % 2 == 1 && node.is("REG_SEQUENCE")) return Pseudo::kSequence;
  return Pseudo::kNone;
}

ClassFinder::ClassFinder(const Target& target, const Patterns& patterns)
    : target_(target),
      patterns_(patterns),
      modes_(target.part<HardwareModes>()),
      classes_(target.part<RegisterClasses>()),
      indices_(target.part<SubRegisters>().indices()) {}

const RegisterClass* ClassFinder::named_by(const TypedNode& leaf) const {
  const Record* record = leaf.term->register_class;
  return leaf.is_leaf() && record != nullptr ? classes_.find(*record) : nullptr;
}

const RegisterClass* ClassFinder::bank_of(const Term& term) const {
  if (term.register_class == nullptr) return nullptr;
  if (const RegisterClass* plain = classes_.find(*term.register_class)) return plain;
  if (patterns_.term(*term.register_class).kind != TermKind::kRegisterClassByMode) return nullptr;
  const std::vector<ModeChoice> choices = modes_.choices(*term.register_class);
  return choices.empty() ? nullptr : classes_.find(*choices.front().object);
}

const RegisterClass* ClassFinder::of_register(const Record& physical_register,
                                              const MachineType& type) {
  const auto [entry, is_new] = chosen_.try_emplace({&physical_register, &type});
  const RegisterClass*& best = entry->second;
  if (!is_new) return best;
  const Register& member = target_.part<Registers>().get(physical_register, physical_register);
  for (const RegisterClass& each : classes_.all()) {
    if (!each.members.contains(member.number) || !holds_in_some_mode(each, type)) continue;
    if (best == nullptr || best->sub_classes.contains(each.id)) best = &each;
  }
  return best;
}

const RegisterClass* ClassFinder::of_value(const TypedNode& node) {
  if (node.is_leaf()) return named_by(node);
  if (node.type_count == 0 || node.term->instruction == nullptr) return nullptr;
  if (kRoughSubRegisters.has(target_.release())) {
    if (pseudo_of(node) == Pseudo::kExtract) return largest_with(node, node.operand(1));
    if (pseudo_of(node) == Pseudo::kWiden) return nullptr;
  }
  return of_output(node, 0);
}

const RegisterClass* ClassFinder::bank_of_output(const TypedNode& instruction, unsigned output) {
  if (kRoughSubRegisters.has(target_.release()) && pseudo_of(instruction) == Pseudo::kExtract) {
    return of_value(instruction.operand(0));
  }
  return of_output(instruction, output);
}

const RegisterClass* ClassFinder::of_output(const TypedNode& instruction, unsigned output) {
  switch (pseudo_of(instruction)) {
    case Pseudo::kCopyToClass:
      return named_by(instruction.operand(1));
    case Pseudo::kSequence:
      return named_by(instruction.operand(0));
    case Pseudo::kInsert:
      if (const RegisterClass* whole = of_value(instruction.operand(0))) return whole;
      [[fallthrough]];
    case Pseudo::kWiden:
      return largest_with(instruction, *instruction.operands().back());
    case Pseudo::kExtract: {
      const RegisterClass* whole = of_value(instruction.operand(0));
      const SubRegisterIndex* index = index_named_by(instruction.operand(1));
      if (whole == nullptr || index == nullptr) return nullptr;
      return split(*whole, *index).value_or(Split{}).part;
    }
    case Pseudo::kNone:
      break;
  }
  const std::vector<Operand>& operands = instruction.term->instruction->operands->operands;
  return output < operands.size() ? bank_of(patterns_.term(*operands[output].type)) : nullptr;
}

const SubRegisterIndex* ClassFinder::index_named_by(const TypedNode& leaf) const {
  if (leaf.kind() != TermKind::kSubRegisterIndex) return nullptr;
  return &indices_[indices_.number_of(*leaf.record())];
}

std::optional<ClassFinder::Split> ClassFinder::split(const RegisterClass& of,
                                                     const SubRegisterIndex& index) const {
  const auto matches = target_.part<SubRegisterClasses>().of(of.id);
  const auto found = std::ranges::find(matches, index.number, &SubRegisterClasses::Match::index);
  if (found == matches.end()) return std::nullopt;
  return Split{&classes_[found->whole], &classes_[found->part]};
}

const RegisterClass* ClassFinder::largest_with(const TypedNode& value,
                                               const TypedNode& index_leaf) {
  const SubRegisterIndex* index = index_named_by(index_leaf);
  if (index == nullptr || value.type_count == 0) return nullptr;
  const auto [entry, is_new] = chosen_.try_emplace({index->record, &value.type()});
  const RegisterClass*& best = entry->second;
  if (!is_new) return best;
  for (const RegisterClass& each : classes_.all()) {
    for (const auto& [number, narrowed_id] : each.with_index) {
      const RegisterClass& narrowed = classes_[narrowed_id];
      if (number != index->number || !narrowed.traits.allocatable) continue;
      if (!holds_whatever_the_mode(narrowed, value.type())) continue;
      if (best == nullptr || is_larger(narrowed, *best)) best = &narrowed;
    }
  }
  return best;
}

}  // namespace tablewright::selector

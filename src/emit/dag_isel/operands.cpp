#include "emit/dag_isel/operands.h"

#include "base/code_writer.h"
#include "model/registers/register_classes.h"
#include "model/registers/sub_registers.h"
#include "model/target.h"

namespace tablewright::dag_isel {
namespace {

constexpr TextByRelease kZeroRegister{{kLlvm22, "0"}, {kNewestLlvm, "MCRegister::NoRegister"}};

/// A register class or a sub-register index above this is a number like any other.
constexpr ByRelease<std::int64_t> kHighestNamedInteger{{kLlvm21, 127}, {kNewestLlvm, INT64_MAX}};

/// The index of the item that belongs to `key`. If there is none yet, `make` gives it.
template <typename Map, typename Item, typename Make>
std::uint32_t intern(Map& indexes, const typename Map::key_type& key, std::vector<Item>& items,
                     Make make) {
  if (const auto found = indexes.find(key); found != indexes.end()) return found->second;
  items.push_back(make());
  return indexes[key] = items.size() - 1;
}

Type describe(const MachineType& type, std::int64_t value) {
  const bool is_integer = type.is_integer && !type.is_vector;
  const bool is_common = type.is("i8") || type.is("i16") || type.is("i32") || type.is("i64");
  return {
      .enumerator = fmt::format("MVT::{}", type.name),
      .value = value,
      .choices = {{kDefaultMode, type.number}},
      .is_value = !type.is("Other") && !type.is("Glue"),
      .common_width = is_common ? static_cast<unsigned>(type.size) : 0,
      .may_be_address = is_integer || type.is("iPTR") || type.is("pAny"),
      .may_be_capability = type.is_capability || type.is("cPTR") || type.is("pAny"),
      .is_placeholder = type.is("iPTR") || type.is("cPTR") || type.is("pAny"),
  };
}

/// The type that the profile fixes for the first result. 0 if there is none.
unsigned fixed_type(const TypedSdNode& node, const MachineTypes& types) {
  const auto number = [](const MachineType* type) {
    return type == nullptr || type->is("Other") ? 0 : type->number;
  };
  for (const TypeConstraint& it : node.profile->constraints) {
    if (it.subject != 0 || node.result_count == 0) continue;
    if (it.kind == TypeConstraint::Kind::kIsPointer) return number(types.find("iPTR"));
    if (it.kind == TypeConstraint::Kind::kIsType && it.type.is_uniform()) {
      return number(&types[it.type[kDefaultMode]->number]);
    }
  }
  return 0;
}

std::string title_of(const PatternCondition& condition) {
  std::string title;
  for (const Record* it : condition.predicates) {
    if (!it->anonymous) title.append(title.empty() ? "" : ", ").append(it->name());
  }
  if (!condition.mode_code.empty()) title += title.empty() ? "by mode" : ", by mode";
  return comment_text(title.empty() ? condition.code : title);
}

}  // namespace

Operands::Operands(const Target& target, Matcher& matcher)
    : target_(target),
      matcher_(matcher),
      has_types_by_mode_(kMatchingAcrossModes.has(target.release())) {
  const auto& value_types = target.part<ValueTypes>();
  matcher.types.emplace_back();
  for (const MachineType& type : target.part<MachineTypes>().all()) {
    matcher.types.push_back(describe(type, value_types[type.number].value));
  }
}

Step Operands::opcode_check(const TypedSdNode& node) {
  const auto [found, is_new] = opcodes_.try_emplace(&node);
  if (is_new) {
    const std::uint32_t opcode = name(node.opcode);
    const Outline own{node.result_count, fixed_type(node, target_.part<MachineTypes>())};
    const std::uint32_t index = intern(outlines_, opcode, matcher_.outlines, [&] { return own; });
    Outline& common = matcher_.outlines[index];
    common.result_count = std::max(common.result_count, own.result_count);
    if (common.type != own.type) common.type = 0;
    found->second = {StepKind::kCheckOpcode, 0, opcode, index};
  }
  return found->second;
}

/// A mode that leaves the value no type has no choice of its own.
std::uint32_t Operands::type_by_mode(const TypeSet& types) {
  if (const auto known = by_address_.find(&types); known != by_address_.end()) return known->second;
  std::vector<Type::Choice> choices;
  for (const auto& [mode, left] : types.entries) {
    if (!left.empty()) choices.emplace_back(mode, left.front());
  }
  if (choices.empty() || choices.back().first == kDefaultMode) {
    return by_address_[&types] = types.first->number;
  }
  return by_address_[&types] = intern(types_by_mode_, choices, matcher_.types, [&] {
           return Type{.choices = choices, .depends_on_mode = true, .is_placeholder = true};
         });
}

std::uint32_t Operands::name(std::string_view text) {
  return intern(names_, text, matcher_.names, [&] { return text; });
}

std::uint32_t Operands::integer(std::int64_t value) {
  return intern(integers_, value, matcher_.constants, [&] { return Constant{value}; });
}

std::uint32_t Operands::enumerator(const Record& record, TermKind kind) {
  const std::uint32_t named = intern(by_address_, &record, matcher_.constants,
                                     [&] { return read_enumerator(record, kind); });
  const std::int64_t value = matcher_.constants[named].value;
  const bool keeps_name =
      kind == TermKind::kRegister || value <= kHighestNamedInteger[target_.release()];
  return keeps_name ? named : integer(value);
}

Constant Operands::read_enumerator(const Record& record, TermKind kind) const {
  if (kind == TermKind::kZeroRegister)
    return {kNoRegister, std::string(kZeroRegister[target_.release()])};
  if (kind == TermKind::kRegister) {
    return {target_.part<Registers>().get(record, record).number, qualified_name(record)};
  }
  if (kind == TermKind::kSubRegisterIndex) {
    return {target_.part<SubRegisters>().indices().number_of(record), qualified_name(record)};
  }
  const RegisterClass& found = *target_.part<RegisterClasses>().find(record);
  return {found.id, found.qualified_name() + "RegClassID"};
}

std::uint32_t Operands::list(std::span<const std::uint32_t> items) {
  const auto found = lists_.find(absl::MakeConstSpan(items));
  if (found != lists_.end()) return found->second;
  const std::span kept = matcher_.lists.emplace_back(matcher_.memory.copy(items));
  return lists_[absl::MakeConstSpan(kept)] = matcher_.lists.size() - 1;
}

std::size_t Operands::predicate_slots(const NodePredicate& predicate, std::uint32_t list) {
  auto& numbers = predicate_slots_[&predicate];
  return numbers.try_emplace(list, numbers.size() + 1).first->second;
}

std::uint32_t Operands::node(const MachineNode& node) {
  const NodeKey key{node.instruction, node.types, node.slots, node.flags, node.first_variadic};
  return intern(nodes_, key, matcher_.nodes, [&] { return node; });
}

std::uint32_t Operands::condition(const PatternCondition& condition, const Record& user) {
  const auto [found, is_new] = by_address_.try_emplace(&condition);
  if (is_new) {
    found->second = intern(conditions_, condition.code, matcher_.conditions,
                           [&] { return Callback{&user, title_of(condition), condition.code}; });
  }
  return found->second;
}

std::uint32_t Operands::predicate(const NodePredicate& predicate) {
  return intern(by_address_, &predicate, matcher_.predicates, [&] {
    return Callback{predicate.record, comment_text(predicate.name),
                    predicate.selection_dag_code(target_.release())};
  });
}

std::uint32_t Operands::complex_pattern(const TypedComplexPattern& pattern) {
  return intern(by_address_, &pattern, matcher_.complex_patterns, [&] {
    // The node that has the chain comes after the operands.
    const unsigned count =
        pattern.operand_count + (pattern.properties.has(NodeProperty::kHasChain) ? 1 : 0);
    std::string call = fmt::format("{}({}{}N", pattern.function, pattern.wants_root ? "Root, " : "",
                                   pattern.wants_parent ? "Parent, " : "");
    for (unsigned i = 0; i < count; ++i) call += fmt::format(", Result[NextRes + {}].first", i);
    return Callback{pattern.record, comment_text(pattern.function), call + ")", count};
  });
}

std::uint32_t Operands::transform(const Term& transform) {
  return intern(by_address_, transform.transform, matcher_.transforms, [&] {
    const std::string_view type = transform.transform->input->class_name;
    const std::string value =
        type == "SDNode" ? "V.getNode()" : fmt::format("cast<{}>(V.getNode())", type);
    return Callback{transform.record, comment_text(transform.name),
                    fmt::format("    {} *N = {};\n{}", type, value, transform.transform->code)};
  });
}

}  // namespace tablewright::dag_isel

#include "emit/global_isel/table/rule_set.h"

#include <algorithm>

#include "model/global_isel/rule_fields.h"
#include "model/instructions/instruction.h"
#include "model/registers/register_classes.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright::gisel {

std::vector<LowLevelType> RuleSet::types() const {
  std::vector<LowLevelType> types;
  types.reserve(types_.size());
  for (const auto& [type, name] : types_) types.push_back(type);
  std::ranges::sort(types);
  return types;
}

std::unordered_map<Symbol, unsigned> RuleSet::type_numbers() const {
  std::unordered_map<Symbol, unsigned> numbers;
  for (const LowLevelType& type : types()) numbers.emplace(types_.at(type), numbers.size());
  return numbers;
}

Symbol RuleSet::use_type(const LowLevelType& type) {
  Symbol& name = types_[type];
  if (name == Symbol::kNone) name = steps.symbol(type.enumerator());
  return name;
}

Argument RuleSet::argument_for(const TypeChoice& type) {
  if (const auto* known = std::get_if<LowLevelType>(&type)) return use_type(*known);
  return static_cast<std::int64_t>(std::get<RememberedType>(type));
}

void RuleSet::fit(FieldWidth FieldWidths::* field, std::size_t count, std::string_view what) const {
  (options.widths.*field)
      .fit(static_cast<std::int64_t>(count), target.part<TargetDefinition>().record, what);
}

Symbol RuleSet::name_of(const Instruction& instruction) {
  Symbol& name = names_[instruction.record];
  if (name == Symbol::kNone) {
    name = steps.symbol(fmt::format("{}::{}", instruction.name_space, instruction.name));
  }
  return name;
}

Symbol RuleSet::name_of(const RegisterClass& register_class) {
  Symbol& name = names_[&register_class];
  if (name == Symbol::kNone) name = steps.symbol(register_class.qualified_name() + "RegClassID");
  return name;
}

Symbol RuleSet::name_of_register(const Record& physical_register) {
  Symbol& name = names_[&physical_register];
  if (name != Symbol::kNone) return name;
  if (physical_register.name() == "zero_reg") {
    const auto classes = target.part<RegisterClasses>().all();
    const std::string_view scope = classes.empty() ? "" : classes.front().traits.scope;
    return name = steps.symbol(fmt::format("{}::NoRegister", scope));
  }
  const std::string_view scope = scope_of_register(physical_register);
  return name = steps.symbol(fmt::format("{}::{}", scope, physical_register.name()));
}

}  // namespace tablewright::gisel

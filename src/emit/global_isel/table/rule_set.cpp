#include "emit/global_isel/table/rule_set.h"

#include <algorithm>
#include <tuple>

#include "base/code_writer.h"
#include "emit/cpp/literals.h"
#include "model/global_isel/rule_fields.h"
#include "model/instructions/instruction.h"
#include "model/registers/register_classes.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright::gisel {
namespace {

/// These releases' `GIMT_Encode` macros shift their argument without parentheses, so that of
/// `A | B` only `B` moves.
constexpr Mistake kBareMask{
    "flags that are joined by '|' spill into the other bytes of their field", until(kLlvm21)};

}  // namespace

bool FeatureSets::declare(const Record& predicate) {
  if (const auto known = can_fail_.find(&predicate); known != can_fail_.end()) return known->second;
  const auto [condition, is_per_function] = SubtargetTest(predicate);
  if (!condition.empty()) {
    const auto bit = static_cast<unsigned>(features_.size());
    features_.emplace(predicate.id, Feature{predicate.name(), bit, condition, is_per_function});
  }
  return can_fail_[&predicate] = !condition.empty();
}

int FeatureSets::declare_mode(std::string_view condition) {
  if (const auto known = modes_.find(condition); known != modes_.end()) return known->second;
  return modes_.emplace(condition, modes_.size()).first->second;
}

std::string_view FeatureSets::use(const Predicates& predicates, int mode) {
  std::string& name = sets_[{predicates, mode}];
  if (!name.empty()) return name;
  name = "GIFBS";
  for (const Record* predicate : predicates) name += fmt::format("_{}", predicate->name());
  if (mode != kNoMode) name += fmt::format("_HwMode{}", mode);
  // The set of `A_B` would have the name of the set of `A` and `B`.
  while (!set_names_.insert(name).second) name += '_';
  return name;
}

void FeatureSets::print(std::string_view target, std::string_view class_name,
                        CodeWriter& out) const {
  print_bits(out);
  out.open("PredicateBitset {}::computeAvailableModuleFeatures(const {}Subtarget *Subtarget) const",
           class_name, target);
  print_tests(false, out);
  out.close("}\n");
  out.open("void {}::setupGeneratedPerFunctionState(MachineFunction &MF)", class_name);
  out.line("AvailableFunctionFeatures =");
  out.line("    computeAvailableFunctionFeatures((const {}Subtarget *)&MF.getSubtarget(), &MF);",
           target);
  out.close("}\n");
  out.line("PredicateBitset {}::computeAvailableFunctionFeatures(", class_name);
  out.open("    const {}Subtarget *Subtarget, const MachineFunction *MF) const", target);
  print_tests(true, out);
  out.close("}\n");
  print_sets(out);
}

void FeatureSets::print_bits(CodeWriter& out) const {
  out.comment("One bit for each predicate and each hardware mode that a rule asks for.");
  out.open("enum SubtargetFeatureBits : {}", unsigned_type_for(bit_count()));
  for (const auto& [id, feature] : features_) {
    out.line("Feature_{}Bit = {},", feature.name, feature.bit);
  }
  for (const auto& [condition, mode] : modes_) {
    out.line("Feature_HwMode{}Bit = {},", mode, features_.size() + mode);
  }
  out.close("};\n");
}

void FeatureSets::print_tests(bool per_function, CodeWriter& out) const {
  const auto print_test = [&](std::string_view condition, std::string_view name) {
    out.line("if ({})", condition);
    out.line("  Features.set(Feature_{}Bit);", name);
  };
  out.line("PredicateBitset Features{};");
  for (const auto& [id, feature] : features_) {
    if (feature.is_per_function == per_function) print_test(feature.condition, feature.name);
  }
  if (!per_function) {
    for (const auto& [condition, mode] : modes_) {
      print_test(condition, fmt::format("HwMode{}", mode));
    }
  }
  out.line("return Features;");
}

void FeatureSets::print_sets(CodeWriter& out) const {
  // Shorter ones first, then by the names of their predicates, then by mode.
  using Row = std::tuple<std::size_t, std::vector<std::string_view>, int, std::string_view>;
  std::vector<Row> rows;
  for (const auto& [set, name] : sets_) {
    std::vector<std::string_view> names;
    for (const Record* predicate : set.first) names.push_back(predicate->name());
    rows.emplace_back(set.first.size(), std::move(names), set.second, name);
  }
  std::ranges::sort(rows);

  out.comment("The sets of those bits that GIM_CheckFeatures tests for.");
  out.open("enum");
  out.line("GIFBS_Invalid,");
  for (const auto& [size, names, mode, name] : rows) out.line("{},", name);
  out.close("};");
  out.open("constexpr static PredicateBitset FeatureBitsets[]");
  out.line("{},");
  for (const auto& [size, names, mode, name] : rows) {
    std::string bits;
    for (const std::string_view each : names) bits += fmt::format("Feature_{}Bit, ", each);
    if (mode != kNoMode) bits += fmt::format("Feature_HwMode{}Bit, ", mode);
    out.line("{{ {}}},", bits);
  }
  out.close("};\n");
}

RuleSet::RuleSet(const Target& of, const TableOptions& chosen)
    : target(of), widths(of.widths()), options(chosen), steps(of.release()) {}

std::vector<LowLevelType> RuleSet::types() const {
  std::vector<LowLevelType> types;
  types.reserve(types_.size());
  for (const auto& [type, name] : types_) types.push_back(type);
  sort_types(types, target.release());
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
  (widths.*field)
      .fit(static_cast<std::int64_t>(count), target.part<TargetDefinition>().record, what);
}

Symbol RuleSet::name_of(const Instruction& instruction) {
  Symbol& name = names_[instruction.record];
  if (name == Symbol::kNone) name = steps.symbol(instruction.qualified_name());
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

Symbol RuleSet::mask(std::string_view flags) {
  const bool needs_parentheses = kBareMask.releases.has(target.release()) &&
                                 flags.find('|') != flags.npos && !target.repeats(kBareMask);
  return needs_parentheses ? steps.symbol(fmt::format("({})", flags)) : steps.symbol(flags);
}

}  // namespace tablewright::gisel

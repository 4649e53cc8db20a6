#include "model/tables/calling_conventions.h"

#include <algorithm>

#include "base/limits.h"
#include "base/names.h"
#include "model/registers/registers.h"
#include "model/target.h"
#include "model/value_types.h"
#include "records/record_set.h"

namespace tablewright {
namespace {

using PassingKind = PassingStep::Kind;

StackSlot read_slot(const Record& action, const Target& target) {
  const FieldWidth& bytes = target.widths().stack_slot;
  return {bytes.read(action, "Size"), bytes.read(action, "Align")};
}

class RuleReader {
 public:
  explicit RuleReader(const Target& target) : target_(target) {
    for (const Class* each : target.records().sorted_classes()) {
      if (each->name().starts_with("CCIfSwift")) swift_tests_.push_back(each);
    }
  }

  PassingRule read(const Record& outermost) const {
    std::vector<PassingCondition> conditions;
    const Record* action = &outermost;
    for (; is(*action, "CCPredicateAction"); action = &action->get_record("SubAction")) {
      if (conditions.size() == limits::kSyntaxDepth) {
        fail(action->error("endless-conditions",
                           "the conditions of '{}' contain themselves, or nest more than {} deep",
                           outermost.name(), limits::kSyntaxDepth));
      }
      conditions.push_back(read_condition(*action));
    }
    const auto is_outermost = [&](const Class* test) { return outermost.is_a(test); };
    return {std::move(conditions), read_step(*action),
            std::ranges::any_of(swift_tests_, is_outermost)};
  }

 private:
  bool is(const Record& action, std::string_view class_name) const {
    return action.is_a(target_.records().find_class(class_name));
  }

  PassingCondition read_condition(const Record& action) const {
    if (is(action, "CCIfType")) {
      PassingCondition condition;
      for (const Record* type : action.get_records("VTs")) {
        condition.types.push_back(one_type(*type, action));
      }
      return condition;
    }
    if (is(action, "CCIf")) return {action.get_string("Predicate")};
    fail(action.error("unknown-passing-action",
                      "the condition '{}' is neither a 'CCIf' nor a 'CCIfType'", action.name()));
  }

  PassingStep read_step(const Record& action) const {
    if (is(action, "CCDelegateTo")) return {PassingKind::kDelegate, action.get_record("CC").name()};
    if (is(action, "CCCustom")) return {PassingKind::kCustom, action.get_string("FuncName")};
    if (is(action, "CCAssignToReg") || is(action, "CCAssignToRegTuple")) {
      PassingStep step{.kind = PassingKind::kRegister, .registers = read_choices(action)};
      if (is(action, "CCAssignToRegAndStack")) step.slot = read_slot(action, target_);
      return step;
    }
    if (is(action, "CCAssignToRegWithShadow")) return read_shadowed_register(action);
    if (is(action, "CCAssignToStack"))
      return {.kind = PassingKind::kStack, .slot = read_slot(action, target_)};
    if (is(action, "CCPassByVal"))
      return {.kind = PassingKind::kCopyOnStack, .slot = read_slot(action, target_)};
    if (is(action, "CCAssignToStackWithShadow")) {
      return {.kind = PassingKind::kShadowedStack,
              .shadows = read_registers(action, "ShadowRegList"),
              .slot = read_slot(action, target_)};
    }
    if (is(action, "CCPromoteToType")) return read_conversion(action, PassingKind::kExtendInteger);
    if (is(action, "CCPromoteToUpperBitsInType")) {
      return read_conversion(action, PassingKind::kExtendIntoUpperBits);
    }
    if (is(action, "CCBitConvertToType")) return read_conversion(action, PassingKind::kBitCast);
    if (is(action, "CCTruncToType")) return read_conversion(action, PassingKind::kTruncate);
    if (is(action, "CCPassIndirect")) return read_conversion(action, PassingKind::kIndirect);
    fail(action.error("unknown-passing-action",
                      "'{}' does not say what to do with a value; derive it from a class such as "
                      "'CCAssignToReg' or 'CCCustom'",
                      action.name()));
  }

  PassingStep read_shadowed_register(const Record& action) const {
    PassingStep step{.kind = PassingKind::kShadowedRegister,
                     .registers = read_choices(action),
                     .shadows = read_registers(action, "ShadowRegList")};
    if (!step.shadows.empty() && step.shadows.size() != step.registers.size()) {
      fail(action.error(
          "shadow-count",
          "each register needs one shadow, but 'RegList' has {} and 'ShadowRegList' {}",
          step.registers.size(), step.shadows.size()));
    }
    return step;
  }

  PassingStep read_conversion(const Record& action, PassingKind kind) const {
    const ValueType* type = one_type(action.get_record("DestTy"), action);
    const bool is_float = type->record->get_bit("isFP");
    if (is_float && kind == PassingKind::kExtendIntoUpperBits) {
      fail(action.error("float-in-upper-bits",
                        "only an integer type has upper bits to move a value into, and '{}' is "
                        "floating-point",
                        type->name));
    }
    return {
        .kind = is_float && kind == PassingKind::kExtendInteger ? PassingKind::kExtendFloat : kind,
        .type = type};
  }

  const ValueType* one_type(const Record& type, const Record& action) const {
    const TypeByMode by_mode = target_.part<ValueTypes>().get(type, action);
    if (!by_mode.is_uniform()) {
      fail(action.error("type-by-mode",
                        "'{}' depends on the hardware mode, which a calling convention cannot see",
                        type.name()));
    }
    return by_mode[kDefaultMode];
  }

  std::vector<std::string> read_choices(const Record& action) const {
    std::vector<std::string> names = read_registers(action, "RegList");
    if (names.empty()) fail(action.error("no-registers", "there is no register to choose from"));
    return names;
  }

  /// A tuple has no record, so it is given by name.
  std::vector<std::string> read_registers(const Record& action, std::string_view field) const {
    std::vector<std::string> names;
    if (is(action, "CCAssignToRegTuple")) {
      for (const std::string_view name : action.get_strings(field)) {
        names.push_back(register_named(name, action));
      }
    } else {
      for (const Record* each : action.get_records(field)) names.push_back(qualified_name(*each));
    }
    return names;
  }

  std::string register_named(std::string_view name, const Record& action) const {
    const auto& registers = target_.part<Registers>();
    if (const Register* found = registers.find(name)) return found->enumerator;
    std::vector<std::string_view> known;
    for (const Register& each : registers.all()) known.push_back(each.name);
    fail(action.error("unknown-register", "no register or tuple is named '{}'{}", name,
                      suggestion(name, known)));
  }

  const Target& target_;
  std::vector<const Class*> swift_tests_;
};

}  // namespace

CallingConventions::CallingConventions(const Target& target) {
  const RuleReader reader(target);
  Diagnostics diagnostics;
  for (const Record* record : target.records().derived_from("CallingConv")) {
    if (record->get_bit("Custom")) continue;
    CallingConvention convention{record->name(), record->get_bit("Entry")};
    for (const Record* action : record->get_records("Actions")) {
      diagnostics.attempt([&] { convention.rules.push_back(reader.read(*action)); });
    }
    conventions_.push_back(std::move(convention));
  }
  diagnostics.fail_on_errors();
}

}  // namespace tablewright

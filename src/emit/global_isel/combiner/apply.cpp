// The instructions of an `apply` are built from those that replace the root backwards, each after
// those that define its inputs. New registers and constants are all made before any of them.
#include <map>
#include <set>

#include "base/names.h"
#include "emit/global_isel/combiner/lowering.h"
#include "emit/global_isel/table/rule.h"
#include "model/combines/complaints.h"
#include "model/instructions/instruction.h"
#include "model/ir/intrinsics.h"

namespace tablewright::combines {
namespace {

using gisel::NewInstruction;

class Applier {
 public:
  Applier(const CombineRule& rule, const gisel::RuleSet& table, gisel::RuleBuilder& out)
      : rule_(rule), record_(*rule.record), table_(table), out_(out) {}

  void apply_all() {
    for (const Pattern* replacement : rule_.replacements) apply(*replacement);
    for (const Pattern& pattern : rule_.apply.all()) {
      if (pattern.is_builtin()) apply(pattern);
      if (started_.contains(&pattern)) continue;
      refuse(record_, "unreachable-pattern",
             "{} would never be built: it neither replaces the root nor feeds what does",
             pattern.text());
    }
    out_.erase_root();
  }

 private:
  void apply(const Pattern& pattern) {
    if (!started_.insert(&pattern).second) return;
    for (const PatternOperand& operand : pattern.operands) {
      if (operand.is_output) continue;
      if (const Pattern* producer = rule_.apply.producer_of(operand.name)) apply(*producer);
    }
    if (pattern.kind == Pattern::Kind::kInstruction) build(pattern);
    if (pattern.kind == Pattern::Kind::kReplaceRegister) replace_register(pattern);
  }

  void replace_register(const Pattern& pattern) {
    const gisel::OperandMatch& old = matched(pattern.operands[0].name, pattern);
    const std::string_view with = pattern.operands[1].name;
    const auto temporary = temporaries_.find(with);
    out_.actions.push_back(temporary != temporaries_.end()
                               ? out_.replace_register(old, temporary->second)
                               : out_.replace_register(old, matched(with, pattern)));
  }

  void build(const Pattern& pattern) {
    const Instruction& opcode = *pattern.instruction;
    NewInstruction& made = out_.new_instruction(
        opcode, opcode.has(InstructionFlag::kMayLoad) || opcode.has(InstructionFlag::kMayStore));
    out_.actions.push_back(made.action());
    for (const PatternOperand& output : pattern.outputs()) add_operand(output, pattern, made);
    if (pattern.intrinsic != nullptr) made.add_intrinsic(*pattern.intrinsic);
    for (const PatternOperand& input : std::span(pattern.operands).subspan(pattern.output_count)) {
      add_operand(input, pattern, made);
    }
    for (const std::string_view source : pattern.flags.copied) made.copy_flags(source);
    made.set_flags(pattern.flags.set);
    made.clear_flags(pattern.flags.unset);
  }

  void add_operand(const PatternOperand& operand, const Pattern& pattern, NewInstruction& made) {
    if (operand.value) return add_number(operand, pattern, made);
    if (operand.is_output && !rule_.match.mentions(operand.name)) {
      return made.add_temporary(make_register(operand, pattern), NewInstruction::Role::kDef);
    }
    if (operand.is_output && rule_.match.producer_of(operand.name) != rule_.root) {
      refuse(record_, "matched-operand-defined",
             "{} defines '${}', but of the matched operands only the root's outputs can be defined "
             "anew",
             pattern.text(), operand.name);
    }
    if (const auto found = temporaries_.find(operand.name); found != temporaries_.end()) {
      return made.add_temporary(found->second);
    }
    matched(operand.name, pattern);
    made.copy(operand.name);
  }

  /// With a type it becomes a register that a new `G_CONSTANT` defines.
  void add_number(const PatternOperand& operand, const Pattern& pattern, NewInstruction& made) {
    const std::int64_t value = *operand.value;
    if (operand.is_named()) {
      refuse(record_, "named-immediate",
             "only 'match' can name an immediate, as {} does with '${}'", pattern.text(),
             operand.name);
    }
    if (pattern.instruction->name == "G_CONSTANT") {
      return made.add_typed_immediate(type_of(operand, pattern), value);
    }
    if (!operand.type.is_known()) return made.add_immediate(value);
    const gisel::Temporary constant = out_.new_temporary();
    const gisel::TypeChoice type = type_of(operand, pattern);
    out_.actions.insert(out_.actions.begin(), {out_.make_temporary(constant, type),
                                               out_.build_constant(constant, value)});
    made.add_temporary(constant);
  }

  gisel::Temporary make_register(const PatternOperand& output, const Pattern& pattern) {
    const gisel::Temporary temporary = temporaries_[output.name] = out_.new_temporary();
    out_.actions.push_front(out_.make_temporary(temporary, type_of(output, pattern)));
    return temporary;
  }

  gisel::TypeChoice type_of(const PatternOperand& operand, const Pattern& pattern) {
    if (!operand.type.is_known()) {
      PatternOperand example = operand;
      example.type = {.kind = OperandType::Kind::kTypeOf, .source = "x"};
      refuse(
          record_, "missing-type",
          "'{}' in {} needs a type, and shares none with a matched operand; give it a ValueType, "
          "or write '{}'",
          operand.text(), pattern.text(), example.text());
    }
    if (operand.type.value_type != nullptr) return low_level_type(operand, table_, record_);
    gisel::OperandMatch& source = matched(operand.type.source, pattern);
    if (source.is_variadic()) {
      refuse(record_, "misplaced-type", "'{}' takes its type from '${}', which is many operands",
             operand.text(), operand.type.source);
    }
    return source.remember_type();
  }

  gisel::OperandMatch& matched(std::string_view name, const Pattern& reader) {
    if (gisel::OperandMatch* operand = out_.find_operand(name)) return *operand;
    if (rule_.apply.producer_of(name) != nullptr) {
      refuse(record_, "unknown-operand", "{} reads '${}', which depends on its own result",
             reader.text(), name);
    }
    refuse(record_, "unknown-operand", "{} reads '${}', which is neither matched nor defined{}",
           reader.text(), name, label_suggestion(name, rule_.match.operand_names()));
  }

  const CombineRule& rule_;
  const Record& record_;
  const gisel::RuleSet& table_;
  gisel::RuleBuilder& out_;
  std::set<const Pattern*> started_;
  std::map<std::string_view, gisel::Temporary> temporaries_;
};

}  // namespace

void lower_apply(const CombineRule& rule, const gisel::RuleSet& table, gisel::RuleBuilder& out) {
  Applier(rule, table, out).apply_all();
}

}  // namespace tablewright::combines

// The functions that turn an instruction into a shorter one that does the same, and back. Each
// switches on the opcode, and tries that opcode's rules in order.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "emit/assembly/operand_checks.h"
#include "emit/assembly/writer_flag.h"
#include "emit/cpp/frames.h"
#include "model/assembly/compression_patterns.h"
#include "model/assembly/feature_clauses.h"
#include "model/assembly/printing.h"
#include "model/instructions/operand_types.h"
#include "model/registers/registers_by_mode.h"
#include "model/registers/written_classes.h"
#include "model/subtarget/features.h"
#include "model/target.h"

namespace tablewright {
namespace compress {
namespace {

/// Formats for the tests in a rule.
struct Tests {
  /// Of an operand, and "Reg" or "Imm": before it is compared, and before its class is tested.
  std::string_view has_kind;
  std::string_view is_register;
  /// Of the target's name, the ID of a class, and an operand.
  std::string_view is_member;
};
constexpr ByRelease<Tests> kTests{
    {kLlvm19, {"({}.is{}())", "({}.isReg())", "({}MCRegisterClasses[{}].contains({}.getReg()))"}},
    {kLlvm21, {"({}.is{}())", "{}.isReg()", "{}MCRegisterClasses[{}].contains({}.getReg())"}},
    {kLlvm22, {"{}.is{}()", "{}.isReg()", "{}MCRegisterClasses[{}].contains({}.getReg())"}},
    {kNewestLlvm, {"{}.is{}()", "{}.isReg()", "get{}MCRegisterClass({}).contains({}.getReg())"}}};

/// A virtual register is ruled out before a class is asked about it.
constexpr Releases kTestsForPhysical = after(kLlvm19);
/// A value is held to the type that the result declares. The pattern's own is tested only if
/// neither instruction vouches for it.
constexpr Releases kTestsDeclaredType = until(kLlvm21);
constexpr Releases kLastCaseBreaks = after(kLlvm21);

constexpr Mistake kTestsOneForImmediate{"1 is tested in place of a result's fixed immediate",
                                        after(kLlvm20).until(kLlvm21)};

enum class Purpose : std::uint8_t {
  kCompress,
  kUncompress,
  /// Only says whether a `MachineInstr` will be compressed.
  kPredict,
};

struct Rule {
  const Instruction* from;
  const Instruction* to;
  /// C++ that must all be true.
  std::vector<std::string> conditions = {};
  /// C++ for the `MCOperand` in each slot of `to`.
  std::vector<std::string> operands = {};
};

struct Function {
  Purpose purpose;
  /// The name of the function that runs `checks`.
  std::string validator;
  OperandChecks checks;
  /// Those of one opcode are neighbours.
  std::vector<Rule> rules = {};
  /// Whether one of them has a register that depends on the hardware mode.
  bool picks_register = false;
};

using Form = CompressionPattern::Form;
using enum PatternSlot::Kind;

std::string operand_at(unsigned slot) { return fmt::format("MI.getOperand({})", slot); }

const Form& source_of(const CompressionPattern& pattern, Purpose purpose) {
  return purpose == Purpose::kUncompress ? pattern.short_form : pattern.long_form;
}

const Form& result_of(const CompressionPattern& pattern, Purpose purpose) {
  return purpose == Purpose::kUncompress ? pattern.long_form : pattern.short_form;
}

class RuleBuilder {
 public:
  RuleBuilder(const Target& target, const CompressionPattern& pattern, Function& function)
      : target_(target),
        pattern_(pattern),
        function_(function),
        tests_(kTests[target.release()]),
        scope_(target.part<TargetDefinition>().name),
        predicts_(function.purpose == Purpose::kPredict),
        from_(source_of(pattern, function.purpose)),
        to_(result_of(pattern, function.purpose)),
        rule_{&from_.instruction, &to_.instruction} {}

  Rule build() && {
    require_features();
    for (unsigned i = 0; i < from_.slots.size(); ++i) require_of_source(from_.slots[i], i);
    for (const PatternSlot& slot : to_.slots) rule_.operands.push_back(fill(slot));
    return std::move(rule_);
  }

 private:
  template <typename... Args>
  void require(fmt::format_string<Args...> condition, Args&&... args) {
    rule_.conditions.push_back(fmt::format(condition, std::forward<Args>(args)...));
  }

  /// Those of the pattern and of its result, each once.
  void require_features() {
    using Terms = std::set<FeatureClause::Term>;
    Terms needed;
    std::set<Terms> choices;
    for (const Record* owner : {pattern_.record, to_.instruction.record}) {
      for (const Predicate* each : target_.part<Features>().requirement_of(*owner).predicates) {
        for (const FeatureClause& clause : clauses_of(*each)) {
          if (clause.is_choice) {
            choices.emplace(clause.terms.begin(), clause.terms.end());
          } else {
            needed.insert(clause.terms.front());
          }
        }
      }
    }
    for (const FeatureClause::Term& term : needed) rule_.conditions.push_back(test_of(term));
    for (const Terms& choice : choices) {
      std::vector<std::string> tests;
      for (const FeatureClause::Term& term : choice) tests.push_back(test_of(term));
      require("({})", fmt::join(tests, " || "));
    }
  }

  std::string test_of(const FeatureClause::Term& term) const {
    return fmt::format("{}STI.getFeatureBits()[{}::{}]", term.is_negated ? "!" : "", scope_,
                       term.feature);
  }

  std::string has_kind(std::string_view operand, std::string_view kind) const {
    return fmt::format(fmt::runtime(tests_.has_kind), operand, kind);
  }

  std::string fixed_register(const PatternSlot& slot) {
    const RegisterByMode* by_mode = target_.part<RegistersByMode>().find(*slot.record);
    if (by_mode == nullptr) return fmt::format("{}::{}", scope_, slot.record->name());
    function_.picks_register = true;
    return by_mode->getter + "(HwModeId)";
  }

  void require_of_source(const PatternSlot& slot, unsigned index) {
    const std::string operand = operand_at(index);
    if (slot.kind == kImmediate) {
      require("{} && ({}.getImm() == {})", has_kind(operand, "Imm"), operand, slot.immediate);
    } else if (slot.kind == kRegister) {
      require("{} && ({}.getReg() == {})", has_kind(operand, "Reg"), operand, fixed_register(slot));
    } else if (slot.repeats) {
      const std::string earlier = operand_at(*slot.repeats);
      const std::string_view kind =
          register_class_of(target_, slot.record) != nullptr ? "Reg" : "Imm";
      require("{} && {}", has_kind(operand, kind), has_kind(earlier, kind));
      require("({0}.get{2}() == {1}.get{2}())", operand, earlier, kind);
    } else if (slot.name.empty() && !slot.is_tied && slot.record != slot.declared) {
      // The result does not take it, so nothing else will test it.
      require_member(operand, *slot.record);
    }
  }

  /// Gives the value of a slot of the result, and requires that it suits the slot.
  std::string fill(const PatternSlot& slot) {
    if (slot.kind == kRegister)
      return fmt::format("MCOperand::createReg({})", fixed_register(slot));
    if (slot.kind == kImmediate) {
      const std::string value =
          fmt::format("{}({})", predicts_ ? "MachineOperand::CreateImm" : "MCOperand::createImm",
                      slot.immediate);
      const bool tests_one =
          !predicts_ && slot.immediate != 1 && target_.repeats(kTestsOneForImmediate);
      require_type(tests_one ? "MCOperand::createImm(1)" : value, *slot.declared);
      return value;
    }
    std::string value = operand_at(slot.counterpart);
    if (register_class_of(target_, slot.record) != nullptr && slot.is_tied) return value;
    const bool is_vouched_for = kTestsDeclaredType.has(target_.release()) &&
                                (implies(*slot.declared, *slot.record) ||
                                 implies(*from_.slots[slot.counterpart].declared, *slot.record));
    const Record& type = is_vouched_for ? *slot.declared : *slot.record;
    require_member(value, type);
    if (!implies(type, *slot.declared)) require_member(value, *slot.declared);
    return value;
  }

  /// Whether each value of one type is known to be a value of the other.
  bool implies(const Record& type, const Record& other) const {
    const Record* some = register_class_of(target_, &type);
    const Record* all = register_class_of(target_, &other);
    if (some == nullptr || all == nullptr) return &type == &other;
    const ClassAsWritten* sub = target_.part<WrittenClasses>().find(*some);
    const ClassAsWritten* super = target_.part<WrittenClasses>().find(*all);
    return some == all ||
           (sub != nullptr && super != nullptr && super->members.includes(sub->members));
  }

  void require_member(std::string_view value, const Record& type) {
    if (const Record* registers = register_class_of(target_, &type)) {
      require_class(value, *registers);
      return;
    }
    // The test of an `MCOperand` may accept an expression, but that of a `MachineOperand` cannot.
    if (predicts_) require("{}.isImm()", value);
    require_type(value, type);
  }

  void require_class(std::string_view value, const Record& registers) {
    require(fmt::runtime(tests_.is_register), value);
    if (predicts_ && kTestsForPhysical.has(target_.release()))
      require("{}.getReg().isPhysical()", value);
    const std::string id = target_.part<WrittenClasses>().find(registers) != nullptr
                               ? fmt::format("{}::{}RegClassID", scope_, registers.name())
                               : fmt::format("{0}RegClassByHwModeTables[HwModeId][{0}::{1}]",
                                             scope_, registers.name());
    require(fmt::runtime(tests_.is_member), scope_, id, value);
  }

  void require_type(std::string_view value, const Record& type) {
    const std::optional<unsigned> number = function_.checks.number_of(type);
    if (!number) {
      fail(type.error("compress-untestable-operand",
                      "'{}' needs '{}', to say which values a compression pattern may give it",
                      type.name(), operand_code_field(function_.checks.level()))
               .note(pattern_.record->where, "this pattern uses it"));
    }
    require("{}({}, {}, {})", function_.validator, value, predicts_ ? "&STI" : "STI", *number);
  }

  const Target& target_;
  const CompressionPattern& pattern_;
  Function& function_;
  const Tests& tests_;
  std::string_view scope_;
  bool predicts_;
  const Form& from_;
  const Form& to_;
  Rule rule_;
};

/// One for each purpose, in order. They point into `patterns`. Throws a `Failure`.
std::vector<Function> plan_functions(const Target& target,
                                     std::span<const CompressionPattern> patterns) {
  const std::string scope(target.part<TargetDefinition>().name);
  const OperandChecks assembly(OperandLevel::kAssembly);
  std::vector<Function> functions{
      {Purpose::kCompress, scope + "ValidateMCOperandForCompress", assembly},
      {Purpose::kUncompress, scope + "ValidateMCOperandForUncompress", assembly},
      {Purpose::kPredict, scope + "ValidateMachineOperand",
       OperandChecks(OperandLevel::kCodeGeneration)}};

  std::vector<const CompressionPattern*> order;
  for (const CompressionPattern& pattern : patterns) order.push_back(&pattern);
  for (Function& function : functions) {
    // Rules of one opcode keep the order that the function before gave them (compress/patterns.td).
    std::ranges::stable_sort(order, {}, [&](const CompressionPattern* pattern) {
      return source_of(*pattern, function.purpose).instruction.name;
    });
    for (const CompressionPattern* pattern : order) {
      if (pattern->is_one_way && function.purpose == Purpose::kUncompress) continue;
      function.rules.push_back(RuleBuilder(target, *pattern, function).build());
    }
  }
  return functions;
}

// Printing.

struct Interface {
  std::string_view macro;
  std::string_view comment;
  /// A format, for the target's name.
  std::string_view signature;
};

/// By `Purpose`.
constexpr auto kInterfaces = std::to_array<Interface>({
    {"GEN_COMPRESS_INSTR", "Fills OutInst and returns true if MI has a shorter form.",
     "static bool compressInst(MCInst &OutInst, const MCInst &MI, const MCSubtargetInfo &STI)"},
    {"GEN_UNCOMPRESS_INSTR", "Fills OutInst and returns true if MI is short for another form.",
     "static bool uncompressInst(MCInst &OutInst, const MCInst &MI, const MCSubtargetInfo &STI)"},
    {"GEN_CHECK_COMPRESS_INSTR", "Whether MI has a shorter form.",
     "static bool isCompressibleInst(const MachineInstr &MI, const {}Subtarget &STI)"},
});

void print_validator(const Function& function, std::string_view scope, CodeWriter& out) {
  if (function.purpose == Purpose::kPredict) {
    out.line("static bool {}(const MachineOperand &MO,", function.validator);
    out.open("    const {}Subtarget *Subtarget, unsigned PredicateIndex)", scope);
    out.line("int64_t Imm = MO.getImm();");
  } else {
    out.open(OperandChecks::signature(function.validator));
  }
  function.checks.print_switch(out);
  out.close("}\n");
}

void print_rule(const Rule& rule, Purpose purpose, std::string_view scope, CodeWriter& out) {
  const std::string test = fmt::to_string(fmt::join(rule.conditions, " &&\n        "));
  out.open("if ({})", test.empty() ? "true" : test);
  out.comment(rule.to->assembly);
  if (purpose != Purpose::kPredict) {
    out.line("OutInst.setOpcode({}::{});", scope, rule.to->name);
    for (const std::string& operand : rule.operands) out.line("OutInst.addOperand({});", operand);
    out.line("OutInst.setLoc(MI.getLoc());");
  }
  out.line("return true;");
  out.close();
}

void print_rules(const Function& function, std::string_view scope, Release release,
                 CodeWriter& out) {
  out.line("switch (MI.getOpcode()) {");
  out.line("default: return false;");
  for (auto rule = function.rules.begin(); rule != function.rules.end();) {
    const std::string_view opcode = rule->from->name;
    out.open("case {}::{}:", scope, opcode);
    for (; rule != function.rules.end() && rule->from->name == opcode; ++rule) {
      print_rule(*rule, function.purpose, scope, out);
    }
    if (rule != function.rules.end() || kLastCaseBreaks.has(release)) out.line("break;");
    out.close();
  }
  out.line("}");
}

void print_function(const Function& function, const Target& target, CodeWriter& out) {
  const std::string_view scope = target.part<TargetDefinition>().name;
  const Interface& interface = kInterfaces[static_cast<std::size_t>(function.purpose)];
  const Section section(out, interface.macro);
  if (!function.checks.empty()) print_validator(function, scope, out);
  out.comment(interface.comment);
  out.open(fmt::format(fmt::runtime(interface.signature), scope));
  if (!target.part<OperandTypes>().classes_by_mode().empty() || function.picks_register) {
    out.line(
        "[[maybe_unused]] unsigned HwModeId = STI.getHwMode(MCSubtargetInfo::HwMode_RegInfo);");
  }
  if (!function.rules.empty()) print_rules(function, scope, target.release(), out);
  out.line("return false;");
  out.close();
}

Output generate(const Job& job) {
  const std::string_view scope = job.target.part<TargetDefinition>().name;
  const std::vector<CompressionPattern> patterns =
      read_compression_patterns(job.target, job.diagnostics);
  const AssemblyWriter writer(job.target, job.flags.number(kAsmWriterNumber));
  if (!writer.takes_subtarget) {
    fail(writer.record.error("writer-without-subtarget",
                             "'{}' must set 'PassSubtarget', since a printer needs the subtarget "
                             "to uncompress an instruction",
                             writer.record.name()));
  }
  const std::vector<Function> functions = plan_functions(job.target, patterns);

  CodeWriter out;
  write_banner(out, fmt::format("The compression of {}'s instructions.", scope));
  for (const Function& function : functions) print_function(function, job.target, out);
  return {out.take()};
}

}  // namespace
}  // namespace compress

extern const Action kGenCompressInstEmitter{.name = "gen-compress-inst-emitter",
                                            .help = "Generate the compression of instructions",
                                            .run = compress::generate,
                                            .flags = {&kAsmWriterNumber}};

}  // namespace tablewright

#include "emit/global_isel/table/executor.h"

#include "base/code_writer.h"
#include "base/text.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/global_isel/table/match_table.h"
#include "emit/global_isel/table/rule_set.h"
#include "model/target.h"

namespace tablewright::gisel {
namespace {

constexpr Section::Undef kKeep = Section::Undef::kNever;

/// One of the methods through which the table calls users' predicates.
struct PredicateMethod {
  /// The end of its name, which is in its enumerators too.
  std::string_view tag;
  std::string_view signature;
  PredicateFunction Executor::* cases;
  Releases releases = {};
};

constexpr PredicateMethod kInstructionMethod{
    "MI",
    "testMIPredicate_MI(unsigned PredicateID, const MachineInstr &MI, const MatcherState &State)",
    &Executor::instruction_predicates};
constexpr PredicateMethod kOperandMethod{
    "MO",
    "testMOPredicate_MO(unsigned PredicateID, const MachineOperand &MO, const MatcherState &State)",
    &Executor::operand_predicates, kOperandPredicates};
constexpr PredicateMethod kI64Method{
    "I64", "testImmPredicate_I64(unsigned PredicateID, int64_t Imm)", &Executor::i64_predicates};
constexpr PredicateMethod kAPFloatMethod{
    "APFloat", "testImmPredicate_APFloat(unsigned PredicateID, const APFloat &Imm)",
    &Executor::apfloat_predicates};
constexpr PredicateMethod kAPIntMethod{
    "APInt", "testImmPredicate_APInt(unsigned PredicateID, const APInt &Imm)",
    &Executor::apint_predicates};

void print_types(const RuleSet& rules, CodeWriter& out) {
  const std::vector<LowLevelType> types = rules.types();
  out.comment("The types that the table names.");
  out.open("enum");
  for (const LowLevelType& type : types) out.line("{},", type.enumerator());
  out.close("};");
  out.line("const static size_t NumTypeObjects = {};", types.size());
  out.open("const static LLT TypeObjects[] =");
  for (const LowLevelType& type : types) out.line("{},", type.constructor(rules.target.release()));
  out.close("};\n");
}

/// An enumeration, and an array of pointers to the methods that it numbers.
struct MethodArray {
  std::string_view prefix;
  std::string_view type;
  std::string_view name;

  void print(std::string_view class_name, const std::vector<Executor::Method>& methods,
             CodeWriter& out) const {
    out.open("enum");
    out.line("{}_Invalid,", prefix);
    for (const auto& method : methods) out.line("{}_{},", prefix, method.name);
    out.close("};");
    out.open("{0}::{1} {0}::{2}[] =", class_name, type, name);
    out.line("nullptr,");
    for (const auto& method : methods) out.line("&{}::{},", class_name, method.function);
    out.close("};\n");
  }
};

void print_predicates(const Executor& executor, const PredicateMethod& method, CodeWriter& out) {
  if (!method.releases.has(executor.release)) return;
  const auto& [preamble, cases] = executor.*method.cases;
  if (!cases.empty()) {
    out.open("enum");
    for (const PredicateFunction::Case& each : cases) {
      out.line("GICXXPred_{}_Predicate_{}{},", method.tag, each.name,
               &each == cases.data() ? " = GICXXPred_Invalid + 1" : "");
    }
    out.close("};");
  }
  out.open("bool {}::{} const", executor.class_name, method.signature);
  if (!preamble.empty()) out.lines(trimmed(preamble));
  if (!cases.empty()) {
    out.open("switch (PredicateID)");
    for (const PredicateFunction::Case& each : cases) {
      out.open("case GICXXPred_{}_Predicate_{}:", method.tag, each.name);
      const std::string_view code = trimmed(each.code);
      out.lines(code);
      if (!code.starts_with("return")) {
        out.line("llvm_unreachable({});", string_literal(each.name + " gave no answer"));
      }
      out.close();
    }
    out.close();
  }
  out.line(R"(llvm_unreachable("the table names no such predicate");)");
  out.line("return false;");
  out.close("}\n");
}

/// Later, a macro widens its argument only for a shift that needs it.
constexpr Releases kMacrosCastToField = until(kLlvm21);

std::string byte_of_field(unsigned index, unsigned size, Release release) {
  if (index == 0) return "uint8_t(Val)";
  if (kMacrosCastToField.has(release)) {
    return fmt::format("uint8_t((uint{}_t)Val >> {})", 8 * size, 8 * index);
  }
  return fmt::format("uint8_t({}(Val) >> {})", index >= 4 ? "uint64_t" : "", 8 * index);
}

/// The executor reads wide fields in the byte order of the machine that it runs on.
void print_encoding_macros(Release release, CodeWriter& out) {
  for (const bool is_little : {true, false}) {
    out.directive(is_little ? "#if __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__" : "#else");
    for (const unsigned size : {2, 4, 8}) {
      std::string bytes;
      for (unsigned i = 0; i < size; ++i) {
        bytes += (i == 0 ? "" : ", ") + byte_of_field(is_little ? i : size - 1 - i, size, release);
      }
      out.directive(fmt::format("#define GIMT_Encode{}(Val) {}", size, bytes));
    }
  }
  out.directive("#endif");
}

void print_definitions(const Executor& executor, const RuleSet& rules, CodeWriter& out) {
  print_types(rules, out);
  rules.features.print(executor.target_name, executor.class_name, out);
  out.comment("The matchers of complex patterns.");
  MethodArray{"GICP", "ComplexMatcherMemFn", "ComplexPredicateFns"}.print(
      executor.class_name, executor.complex_matchers, out);
  for (const PredicateMethod& method :
       {kInstructionMethod, kOperandMethod, kI64Method, kAPFloatMethod, kAPIntMethod}) {
    print_predicates(executor, method, out);
  }
  out.raw(executor.simple_predicate_method + "\n");
  out.comment("The methods that compute operands of new instructions.");
  MethodArray{"GICR", "CustomRendererFn", "CustomRenderers"}.print(executor.class_name,
                                                                   executor.custom_renderers, out);
  out.raw(executor.entry_method + "\n" + executor.custom_action_method + "\n");
}

}  // namespace

void print_bitset_type(const RuleSet& rules, std::string_view macro, CodeWriter& out) {
  const Section section(out, macro, kKeep);
  out.line("const unsigned MAX_SUBTARGET_PREDICATES = {};", rules.features.bit_count());
  out.line("using PredicateBitset = llvm::Bitset<MAX_SUBTARGET_PREDICATES>;");
}

void print_state_members(const Executor& executor, std::string_view macro, CodeWriter& out) {
  const Section section(out, macro, kKeep);
  const std::string& name = executor.class_name;
  const auto declare = [&](const PredicateMethod& method) {
    if (method.releases.has(executor.release))
      out.line("bool {} const override;", method.signature);
  };
  out.line("mutable MatcherState State;");
  out.line("typedef ComplexRendererFns ({}::*ComplexMatcherMemFn)(MachineOperand &) const;", name);
  out.line("typedef void ({}::*CustomRendererFn)(", name);
  out.line("    MachineInstrBuilder &, const MachineInstr &, int) const;");
  out.line("const ExecInfoTy<PredicateBitset, ComplexMatcherMemFn, CustomRendererFn> ExecInfo;");
  out.line("static {}::ComplexMatcherMemFn ComplexPredicateFns[];", name);
  out.line("static {}::CustomRendererFn CustomRenderers[];", name);
  for (const PredicateMethod& method : {kI64Method, kAPIntMethod, kAPFloatMethod}) declare(method);
  out.line("const uint8_t *getMatchTable() const override;");
  for (const PredicateMethod& method : {kInstructionMethod, kOperandMethod}) declare(method);
  out.line("bool testSimplePredicate(unsigned PredicateID) const override;");
  out.line("bool runCustomAction(unsigned FnID, const MatcherState &State,");
  out.line("                     NewMIVector &OutMIs) const override;");
}

void print_state_initialisers(const RuleSet& rules, std::string_view macro, CodeWriter& out) {
  const Section section(out, macro, kKeep);
  out.line(", State({}),", rules.renderer_count());
  out.line(
      "ExecInfo(TypeObjects, NumTypeObjects, FeatureBitsets, ComplexPredicateFns, "
      "CustomRenderers)");
}

void print_feature_members(const Executor& executor, std::string_view macro, CodeWriter& out) {
  const Section section(out, macro, kKeep);
  const std::string subtarget = fmt::format("const {}Subtarget *Subtarget", executor.target_name);
  out.line("PredicateBitset AvailableModuleFeatures;");
  out.line("mutable PredicateBitset AvailableFunctionFeatures;");
  out.open("PredicateBitset getAvailableFeatures() const");
  out.line("return AvailableModuleFeatures | AvailableFunctionFeatures;");
  out.close();
  out.line("PredicateBitset computeAvailableModuleFeatures({}) const;", subtarget);
  out.line("PredicateBitset computeAvailableFunctionFeatures(");
  out.line("    {}, const MachineFunction *MF) const;", subtarget);
  out.line("void setupGeneratedPerFunctionState(MachineFunction &MF) override;");
}

void print_feature_initialisers(std::string_view macro, CodeWriter& out) {
  const Section section(out, macro, kKeep);
  out.line("AvailableModuleFeatures(computeAvailableModuleFeatures(&STI)),");
  out.line("AvailableFunctionFeatures()");
}

std::string executor_file(std::string_view head, const Executor& executor, const MatchTable& table,
                          std::string_view macro, std::string_view tail) {
  CodeWriter before;
  before.raw(head);
  before.directive(fmt::format("#ifdef {}\n", macro));
  print_definitions(executor, table.rules(), before);
  print_encoding_macros(executor.release, before);
  before.open("const uint8_t *{}::getMatchTable() const", executor.class_name);
  before.comment(fmt::format("{} rules in {} bytes. A number that starts a line is its offset.",
                             table.rules().all().size(), table.size()));
  before.open("constexpr static uint8_t MatchTable0[] =");

  CodeWriter after(before.depth());
  after.close("};");
  after.line("return MatchTable0;");
  after.close();
  for (const unsigned size : {2, 4, 8}) after.directive(fmt::format("#undef GIMT_Encode{}", size));
  after.directive(fmt::format("\n#endif // {}\n", macro));
  after.raw(tail);

  std::string text = before.take();
  const std::string ending = after.take();
  text.reserve(text.size() + table.text_size() + ending.size());
  table.print(text);
  text += ending;
  return text;
}

}  // namespace tablewright::gisel

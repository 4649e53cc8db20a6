// -gen-dag-isel: the instruction selector of SelectionDAG.
#include <unordered_map>

#include "base/code_writer.h"
#include "base/source_files.h"
#include "command/action.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/dag_isel/build.h"
#include "emit/dag_isel/optimise.h"
#include "emit/dag_isel/plan.h"
#include "model/patterns/mode_copier.h"
#include "model/patterns/patterns.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace dag_isel {
namespace {

constexpr Flag kInstrumentCoverage{.name = "instrument-coverage",
                                   .help = "Make the selector print each pattern that it chooses",
                                   .kind = Flag::kSwitch};
constexpr Flag kOmitComments{.name = "omit-comments",
                             .help = "Leave offsets and comments out of the matcher table",
                             .kind = Flag::kSwitch};

// LLVM's scripts read what an instrumented selector prints, so patterns are written in the
// reference's notation here: "(add:{ *:[i32] } GPR:{ *:[i32] }:$a, 1:{ *:[i32] }) -> (INC...)".

void append_types(std::string& text, const TypeSet& set, const MachineTypes& types) {
  text += ":{";
  for (const auto& [mode, left] : set.entries) {
    text += fmt::format(" {}:[{}]", mode == kDefaultMode ? "*" : fmt::format("m{}", mode),
                        left.empty() ? "" : types[left.front()].name);
  }
  text += " }";
}

void append_tree(std::string& text, const TypedNode& node, const MachineTypes& types) {
  if (!node.is_leaf()) text += '(';
  if (node.record() != nullptr) {
    text += node.term->name;
  } else {
    text += node.kind() == TermKind::kNumber ? std::to_string(node.number) : "?";
  }
  for (const TypeSet* set : node.type_sets()) append_types(text, *set, types);
  for (unsigned i = 0; i < node.operand_count; ++i) {
    append_tree(text += i == 0 ? " " : ", ", node.operand(i), types);
  }
  if (!node.is_leaf()) text += ')';

  for (const PredicateCall& it : node.predicates()) {
    text +=
        fmt::format("<<P:{}{}>>", it.scope != nullptr ? fmt::format("{}:", it.scope->number) : "",
                    it.predicate->function_name());
  }
  if (node.transform() != nullptr) text += fmt::format("<<X:{}>>", node.transform()->name);
  if (!node.name.empty()) text.append(":$").append(node.name);
  for (const PredicateOperand& it : node.predicate_operands()) text += ":$" + it.unique_name();
}

/// Of the pattern, or of the `defm` that took it out of its multiclass.
std::string place_of(const Pattern& pattern, const SourceFiles& sources) {
  const std::vector<Location> places = listed_locations(*pattern.record);
  const Position position = sources.position(places[places.size() > 1 ? 1 : 0]);
  return fmt::format("{}:{}", position.file->path, position.line);
}

/// Numbers the patterns in the order of the table. Those that read alike share a number.
Coverage plan_coverage(const Matcher& matcher, const Target& target) {
  const auto& types = target.part<MachineTypes>();
  ModeCopier in_its_mode(target.part<TypeSetTable>());
  Coverage coverage{std::vector<std::uint32_t>(matcher.patterns.size()), {}, {}};
  std::unordered_map<std::string, std::uint32_t> numbers;
  for_each_step(matcher.root, [&](const Step& step) {
    if (!step.is_last()) return;
    const Pattern& pattern = in_its_mode(*matcher.patterns[step.pattern()]);
    std::string text;
    append_tree(text, *pattern.source, types);
    append_tree(text += " -> ", *pattern.result, types);
    const auto [found, is_new] = numbers.try_emplace(text, numbers.size());
    coverage.numbers[step.pattern()] = found->second;
    if (!is_new) return;
    target.widths().matcher_coverage.fit(found->second, *pattern.record, "number for coverage");
    coverage.patterns.push_back(std::move(text));
    coverage.places.push_back(place_of(pattern, target.records().sources));
  });
  return coverage;
}

// The C++ around the table: `SelectCode`, and the members that the table calls back.

constexpr std::string_view kOpening =
    R"(// Include this file inside the selector's class to define its members there. Or else define
// GET_DAGISEL_DECL for their declarations, and elsewhere GET_DAGISEL_BODY, as the name of the class,
// for their definitions.
#if defined(GET_DAGISEL_DECL) && defined(GET_DAGISEL_BODY)
#error GET_DAGISEL_DECL and GET_DAGISEL_BODY cannot be both defined, undef both for inline definitions
#endif

#ifdef GET_DAGISEL_BODY
#define LOCAL_DAGISEL_STRINGIZE(X) LOCAL_DAGISEL_STRINGIZE_(X)
#define LOCAL_DAGISEL_STRINGIZE_(X) #X
static_assert(sizeof(LOCAL_DAGISEL_STRINGIZE(GET_DAGISEL_BODY)) > 1,
              "GET_DAGISEL_BODY is empty: it should be defined with the class name");
#undef LOCAL_DAGISEL_STRINGIZE_
#undef LOCAL_DAGISEL_STRINGIZE
#endif

#if !defined(GET_DAGISEL_DECL) && !defined(GET_DAGISEL_BODY)
#define DAGISEL_INLINE 1
#else
#define DAGISEL_INLINE 0
#endif

#if !DAGISEL_INLINE
#define DAGISEL_CLASS_COLONCOLON GET_DAGISEL_BODY ::
#else
#define DAGISEL_CLASS_COLONCOLON
#endif

)";

constexpr std::string_view kCoverageMacro =
    "#define COVERAGE_IDX_VAL(X) X & 255, (unsigned(X) >> 8) & 255, (unsigned(X) >> 16) & 255, "
    "(unsigned(X) >> 24) & 255";
constexpr Releases kHasCoverageMacro = after(kLlvm19);

/// The slots that nodes take are in a second array, and the table no longer ends in a zero.
constexpr Releases kHasOperandLists = after(kLlvm22);

constexpr TextByRelease kByteType{{kLlvm21, "unsigned char"}, {kNewestLlvm, "uint8_t"}};

struct PredicateParameters {
  std::string_view subject;
  std::string_view operands;
};

constexpr ByRelease<PredicateParameters> kPredicateParameters{
    {kLlvm20, {"SDNode *Node", "const SmallVectorImpl<SDValue> &Operands"}},
    {kNewestLlvm, {"SDValue Op", "ArrayRef<SDValue> Operands"}}};

class Printer {
 public:
  explicit Printer(const Plan& plan) : plan_(plan), numbering_(plan.numbering) {}

  std::string print() {
    print_before_table();
    std::string text = out_.take();
    print_after_table();
    const std::string ending = out_.take();
    append_table(text, plan_, ending.size());
    text += ending;
    return text;
  }

 private:
  enum class Overrides : std::uint8_t { kNo, kYes };

  void print_before_table() {
    write_banner(out_, fmt::format("The SelectionDAG instruction selector for {}", plan_.target));
    out_.raw(kOpening);
    open_member("void", "SelectCode(SDNode *N)", Overrides::kNo);
    if (plan_.sources != nullptr) {
      out_.comment(
          "Each line starts with its offset. \"else\" gives the offset at which matching goes on\n"
          "if an arm fails, and #N is a slot that a step fills.");
    }
    out_.directive("#define TARGET_VAL(X) X & 255, unsigned(X) >> 8");
    if (kHasCoverageMacro.has(plan_.release)) out_.directive(kCoverageMacro);
    out_.line("static const {} MatcherTable[] = {{", kByteType[plan_.release]);
  }

  void print_end_of_select_code() {
    const std::optional<OperandLists>& lists = plan_.operand_lists;
    if (!lists) out_.line("  0");
    out_.line("};");
    if (lists) {
      out_.comment("The slots that new nodes take as their operands.");
      write_table(out_, "static const uint8_t OperandLists[]", lists->table);
    }
    if (kHasCoverageMacro.has(plan_.release)) out_.directive("#undef COVERAGE_IDX_VAL");
    out_.directive("#undef TARGET_VAL");
    out_.line("SelectCodeCommon(N, MatcherTable, sizeof(MatcherTable){});",
              lists ? ", OperandLists" : "");
    close_member();
  }

  void print_after_table() {
    print_end_of_select_code();
    print_conditions();
    const auto& [subject, operands] = kPredicateParameters[plan_.release];
    print_statements("bool", fmt::format("CheckNodePredicate({}, unsigned PredNo) const", subject),
                     "PredNo", numbering_.predicates.cases);
    print_statements("bool",
                     fmt::format("CheckNodePredicateWithOperands({}, unsigned PredNo, {}) const",
                                 subject, operands),
                     "PredNo", numbering_.predicates_on_slots.cases);
    print_complex_patterns();
    print_statements("SDValue", "RunSDNodeXForm(SDValue V, unsigned XFormNo)", "XFormNo",
                     numbering_.transforms.cases);
    print_mode_types();
    if (plan_.coverage) {
      print_strings("getPatternForIndex", "PATTERN_MATCH_TABLE", plan_.coverage->patterns);
      print_strings("getIncludePathForIndex", "INCLUDE_PATH_TABLE", plan_.coverage->places);
    }
    for (const std::string_view macro :
         {"DAGISEL_INLINE", "DAGISEL_CLASS_COLONCOLON", "GET_DAGISEL_DECL", "GET_DAGISEL_BODY"}) {
      out_.line("#ifdef {0}\n#undef {0}\n#endif", macro);
    }
  }

  void open_member(std::string_view result, std::string_view signature,
                   Overrides overrides = Overrides::kYes) {
    const bool is_override = overrides == Overrides::kYes;
    out_.directive("#ifdef GET_DAGISEL_DECL");
    out_.line("{} {}{};", result, signature, is_override ? " override" : "");
    out_.directive("#endif\n#if defined(GET_DAGISEL_BODY) || DAGISEL_INLINE");
    out_.line("{} DAGISEL_CLASS_COLONCOLON {}", result, signature);
    if (is_override) out_.directive("#if DAGISEL_INLINE\n  override\n#endif");
    out_.open();
  }

  void close_member() {
    out_.close();
    out_.directive("#endif\n");
  }

  /// Ends the member too.
  template <typename PrintCase>
  void print_switch(std::string_view variable, const Cases& cases, PrintCase print_case) {
    out_.line("switch ({}) {{", variable);
    out_.line("default: llvm_unreachable(\"the matcher table has no such {}\");", variable);
    for (std::size_t number = 0; number < cases.size(); ++number) {
      for (const Callback* member : cases[number]) out_.comment(member->title);
      print_case(number, *cases[number].front());
    }
    out_.line("}");
    close_member();
  }

  void print_conditions() {
    if (numbering_.conditions.cases.empty()) return;
    open_member("bool", "CheckPatternPredicate(unsigned PredNo) const");
    print_switch("PredNo", numbering_.conditions.cases,
                 [&](std::size_t number, const Callback& it) {
                   out_.line("case {}: return {};", number, it.code);
                 });
  }

  void print_statements(std::string_view result, std::string_view signature,
                        std::string_view variable, const Cases& cases) {
    if (cases.empty()) return;
    open_member(result, signature);
    print_switch(variable, cases, [&](std::size_t number, const Callback& it) {
      out_.open("case {}:", number);
      // Not indented, since it may hold a raw string.
      out_.directive(it.code);
      out_.close();
    });
  }

  void print_complex_patterns() {
    const Cases& cases = numbering_.complex_patterns.cases;
    if (cases.empty()) return;
    open_member("bool",
                "CheckComplexPattern(SDNode *Root, SDNode *Parent, SDValue N, unsigned PatternNo,\n"
                "    SmallVectorImpl<std::pair<SDValue, SDNode *>> &Result)");
    out_.line("unsigned NextRes = Result.size();");
    print_switch("PatternNo", cases, [&](std::size_t number, const Callback& it) {
      out_.line("case {}:{}", number, plan_.coverage ? " {" : "");
      out_.line("  Result.resize(NextRes + {});", it.result_count);
      if (!plan_.coverage) return out_.line("  return {};", it.code);
      out_.line("  bool Succeeded = {};", it.code);
      out_.line("  if (Succeeded) dbgs() << {};",
                string_literal(fmt::format("\nCOMPLEX_PATTERN: {}\n", it.title)));
      out_.line("  return Succeeded;");
      out_.line("}");
    });
  }

  void print_mode_types() {
    if (numbering_.mode_types.empty()) return;
    const std::vector<Type>& types = plan_.matcher.types;
    open_member("MVT", "getValueTypeForHwMode(unsigned Index) const");
    out_.line("switch (Index) {");
    out_.line("default: llvm_unreachable(\"the matcher table has no such Index\");");
    for (const std::uint32_t index : numbering_.mode_types) {
      const Type& type = types[index];
      out_.line("case {}:", numbering_.mode_type_numbers[index]);
      if (!type.depends_on_mode) {
        out_.line("  return {};", type.enumerator);
        continue;
      }
      out_.line("  switch (HwMode) {");
      if (type.number_in(kDefaultMode) == 0) out_.line("  default: return MVT();");
      for (const auto& [mode, number] : type.choices) {
        const std::string label = mode == kDefaultMode ? "default" : fmt::format("case {}", mode);
        out_.line("  {}: return {};", label, types[number].enumerator);
      }
      out_.line("  }");
      out_.line("  break;");
    }
    out_.line("}");
    close_member();
  }

  void print_strings(std::string_view function, std::string_view array,
                     const std::vector<std::string>& strings) {
    open_member("StringRef", fmt::format("{}(unsigned Index)", function));
    out_.open("static const char *{}[] =", array);
    for (const std::string& it : strings) out_.line("{},", string_literal(it));
    out_.close("};");
    out_.line("return StringRef({}[Index]);", array);
    close_member();
  }

  const Plan& plan_;
  const Numbering& numbering_;
  CodeWriter out_;
};

Output generate(const Job& job) {
  Matcher matcher = build_matcher(job.target, job.diagnostics);
  if (job.diagnostics.has_errors()) return {};
  const Release release = job.target.release();
  factor(matcher, release);

  const SourceFiles& sources = job.records.sources;
  Plan plan{job.target.part<TargetDefinition>().name,
            release,
            matcher,
            Numbering(matcher, job.target.widths()),
            std::nullopt,
            job.flags.is_on(kOmitComments) ? nullptr : &sources,
            std::nullopt};
  if (kHasOperandLists.has(release)) plan.operand_lists.emplace(matcher);
  if (job.flags.is_on(kInstrumentCoverage)) plan.coverage = plan_coverage(matcher, job.target);
  return {Printer(plan).print()};
}

}  // namespace
}  // namespace dag_isel

extern const Action kGenDagIsel{
    .name = "gen-dag-isel",
    .help = "The instruction selector for SelectionDAG",
    .run = dag_isel::generate,
    .flags = {&dag_isel::kInstrumentCoverage, &dag_isel::kOmitComments}};

}  // namespace tablewright

// -gen-asm-matcher: the tables and code by which an assembler turns parsed operands into an MCInst.
#include <algorithm>
#include <utility>

#include "command/action.h"
#include "emit/assembly/matcher/print.h"
#include "emit/assembly/matcher/swallowed_forms.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/predicates/features.h"
#include "emit/tables/string_tables.h"
#include "model/instructions/instruction.h"
#include "model/target.h"

namespace tablewright {
namespace matcher {
namespace {

constexpr Flag kParserNumber{.name = "asmparsernum",
                             .help = "Which of the target's AssemblyParsers to write, from 0",
                             .kind = Flag::kNumber,
                             .default_value = "0"};
constexpr Flag kPrefix{.name = "match-prefix",
                       .help = "Match only the instructions whose names start with this"};

constexpr TextByRelease kOpcodeType{{kLlvm22, "uint16_t"}, {kNewestLlvm, "uint32_t"}};

// The two tables that are searched by mnemonic: of instructions, and of operands' parsers.

/// How the rows of both tables refer to a mnemonic and to required features.
class RowSpeller {
 public:
  explicit RowSpeller(const Plan& plan) : plan_(plan) {
    for (const Mnemonic& mnemonic : plan.mnemonics) {
      std::string name = comment_text(mnemonic.text);
      std::ranges::replace(name, '*', 'x');
      std::string& start = starts_.emplace_back("  {");
      append_number(start, mnemonic.offset);
      start.append(" /* ").append(name).append(" */, ");
    }
    for (const RequiredPredicates& required : plan.requirements) {
      requirement_names_.push_back(requirement_enumerator("AMFBS", required));
    }
  }

  /// Up to the comma after the mnemonic.
  const std::string& start(const Row& row) const { return starts_[row.mnemonic]; }
  const std::string& requirements(const Row& row) const {
    return requirement_names_[row.requirements];
  }
  const std::vector<std::string>& requirement_names() const { return requirement_names_; }

  std::string_view mnemonic_type() const {
    return unsigned_type_for(plan_.mnemonics.empty() ? 0 : plan_.mnemonics.back().offset);
  }
  std::string_view requirements_type() const {
    return unsigned_type_for(plan_.requirements.size() - 1);
  }
  std::string_view class_type() const {
    return unsigned_type_for(kFirstClassValue + plan_.classes.all().size());
  }

 private:
  const Plan& plan_;
  std::vector<std::string> starts_;
  std::vector<std::string> requirement_names_;
};

void print_mnemonics(const Plan& plan, CodeWriter& out) {
  out.comment("Each mnemonic follows its length.");
  out.line("static const char MnemonicTable[] =");
  print_wrapped_literal(out, plan.mnemonic_table, plan.release, ";\n");
}

void print_requirements(const Plan& plan, const RowSpeller& speller, CodeWriter& out) {
  out.open("enum : {}", speller.requirements_type());
  for (const std::string& name : speller.requirement_names()) out.line("{},", name);
  out.close("};\n");
  out.open("static constexpr FeatureBitset FeatureBitsets[] =");
  for (const RequiredPredicates& required : plan.requirements) print_requirement_row(required, out);
  out.close("};\n");
}

/// Ends the struct of a table's rows, and adds the order by which they are searched.
void finish_row_type(std::string_view type, std::string_view order, CodeWriter& out) {
  out.open("StringRef getMnemonic() const");
  out.line("return StringRef(MnemonicTable + Mnemonic + 1, MnemonicTable[Mnemonic]);");
  out.close();
  out.close("};\n");
  out.open("struct {}", order);
  out.lines(fmt::format(
      R"(bool operator()(const {0} &LHS, StringRef RHS) {{ return LHS.getMnemonic() < RHS; }}
bool operator()(StringRef LHS, const {0} &RHS) {{ return LHS < RHS.getMnemonic(); }}
bool operator()(const {0} &LHS, const {0} &RHS) {{
  return LHS.getMnemonic() < RHS.getMnemonic();
}})",
      type));
  out.close("};");
  out.line("} // namespace\n");
}

/// From the comma before the classes.
std::string row_ending(const Plan& plan, const Form& form) {
  std::string text = ", {";
  std::string_view prefix = "MCK_";
  for (const ClassIndex wanted : form.classes()) {
    text.append(std::exchange(prefix, ", MCK_")).append(plan.classes[wanted].name);
  }
  return text += "},},\n";
}

void print_rows(const Plan& plan, const RowSpeller& speller, unsigned variant, CodeWriter& out) {
  out.line("static const MatchEntry MatchTable{}[] = {{", variant);
  const std::string scope = fmt::format("{}::", plan.opcode_scope);
  absl::flat_hash_map<const Binding*, std::string> endings;
  for (const Row& row : plan.rows) {
    const Spelling& spelling = *row.form->spelling;
    if (spelling.variant != variant) continue;
    std::string& ending = endings[row.form->binding.get()];
    if (ending.empty()) ending = row_ending(plan, *row.form);
    out.raw({speller.start(row), scope, spelling.instruction->name, ", ",
             plan.conversions.recipes[row.recipe].name, ", ", speller.requirements(row), ending});
  }
  out.line("};\n");
}

void print_parser_dispatch(const Plan& plan, CodeWriter& out) {
  out.open("ParseStatus {}::tryCustomParseOperand(OperandVector &Operands, unsigned MCK)",
           plan.parser_class);
  out.open("switch (MCK)");
  for (const MatchClass& each : plan.classes.all()) {
    if (!each.has_parser()) continue;
    out.line("case MCK_{}: return {}(Operands);", each.name, each.operand->parse_method);
  }
  out.line("default: return ParseStatus::NoMatch;");
  out.close();
  out.line("return ParseStatus::NoMatch;");
  out.close("}\n");
}

void print_match_tables(const Plan& plan, const RowSpeller& speller, CodeWriter& out) {
  print_mnemonics(plan, out);
  print_requirements(plan, speller, out);
  out.line("namespace {");
  out.open("struct MatchEntry");
  out.line("{} Mnemonic;", speller.mnemonic_type());
  out.line("{} Opcode;", kOpcodeType[plan.release]);
  out.line("{} ConvertFn;", unsigned_type_for(plan.conversions.recipes.size()));
  out.line("{} RequiredFeaturesIdx;", speller.requirements_type());
  out.line("{} Classes[{}]; // InvalidMatchClass fills the rest.", speller.class_type(),
           plan.most_places);
  finish_row_type("MatchEntry", "LessOpcode", out);
  for (unsigned variant = 0; variant < plan.parser.variants.size(); ++variant) {
    print_rows(plan, speller, variant, out);
  }
}

void print_parser_table(const Plan& plan, const RowSpeller& speller, CodeWriter& out) {
  std::uint32_t all_places = 0;
  for (const ParserRow& each : plan.parser_rows) all_places |= each.place_mask;
  out.line("namespace {");
  out.open("struct OperandMatchEntry");
  out.line("{} Mnemonic;", speller.mnemonic_type());
  out.line("{} OperandMask; // A bit for each place at which the operand may be.",
           unsigned_type_for(all_places));
  out.line("{} Class;", speller.class_type());
  out.line("{} RequiredFeaturesIdx;", speller.requirements_type());
  finish_row_type("OperandMatchEntry", "LessOpcodeOperand", out);

  out.line("static const OperandMatchEntry OperandMatchTable[{}] = {{", plan.parser_rows.size());
  for (const auto& [row, wanted, place_mask] : plan.parser_rows) {
    char digits[kLongestNumber];
    out.raw({speller.start(*row),
             {digits, put_number(digits, place_mask)},
             ", MCK_",
             plan.classes[wanted].name,
             ", ",
             speller.requirements(*row),
             "},\n"});
  }
  out.line("};\n");
  print_parser_dispatch(plan, out);
}

// The sections of the file.

void print_registers_and_features(const Plan& plan, CodeWriter& out) {
  print_feature_bits(plan.predicates, out);
  print_register_matchers(plan, out);
}

void print_implementation(const Plan& plan, CodeWriter& out) {
  if (plan.mnemonic_aliases) print_mnemonic_aliases(*plan.mnemonic_aliases, out);
  print_conversions(plan, out);
  print_class_enum(plan, out);
  print_error_lookups(plan, out);
  print_class_tests(plan, out);
  print_available_features(
      plan.predicates, plan.target_name,
      fmt::format("FeatureBitset {}::ComputeAvailableFeatures(const FeatureBitset &FB) const",
                  plan.parser_class),
      out, plan.release);
  if (!plan.parser.reports_near_misses) print_tie_check(plan, out);
  const RowSpeller speller(plan);
  print_match_tables(plan, speller, out);
  print_instruction_search(plan, out);
  if (!plan.parser_rows.empty()) {
    print_parser_table(plan, speller, out);
    print_parser_search(plan, out);
  }
}

Output generate(const Job& job) {
  const Plan plan(job.target, job.flags.number(kParserNumber), job.flags.text(kPrefix));
  if (job.is_for_check) warn_of_swallowed_forms(plan, job.diagnostics);
  CodeWriter out;
  write_banner(out, fmt::format("The instruction matcher of {}'s assembler.", plan.target_name));
  const auto section = [&](std::string_view macro, auto print) {
    const Section frame(out, macro);
    print(plan, out);
  };
  section("GET_ASSEMBLER_HEADER", print_declarations);
  section("GET_OPERAND_DIAGNOSTIC_TYPES", print_error_types);
  section("GET_REGISTER_MATCHER", print_registers_and_features);
  section("GET_SUBTARGET_FEATURE_NAME", print_predicate_names);
  section("GET_MATCHER_IMPLEMENTATION", print_implementation);
  section("GET_MNEMONIC_SPELL_CHECKER", print_spell_check);
  section("GET_MNEMONIC_CHECKER", print_mnemonic_check);
  return {out.take()};
}

}  // namespace
}  // namespace matcher

extern const Action kGenAsmMatcher{.name = "gen-asm-matcher",
                                   .help = "Generate an assembler's instruction matcher",
                                   .run = matcher::generate,
                                   .flags = {&matcher::kParserNumber, &matcher::kPrefix}};

}  // namespace tablewright

// -gen-asm-matcher: the tables and code by which an assembler turns parsed operands into an MCInst.
#include "command/action.h"
#include "emit/assembly/matcher/print.h"
#include "emit/cpp/frames.h"
#include "emit/predicates/features.h"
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
      out);
  if (!plan.parser.reports_near_misses) print_tie_check(plan, out);
  print_match_tables(plan, out);
  print_instruction_search(plan, out);
  if (!plan.parser_rows.empty()) {
    print_parser_table(plan, out);
    print_parser_search(plan, out);
  }
}

Output generate(const Job& job) {
  const Plan plan(job.target, job.flags.number(kParserNumber), job.flags.text(kPrefix),
                  job.target.widths());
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

#include "emit/instr_info/feature_checks.h"

#include <algorithm>

#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/tables/distinct.h"

namespace tablewright::instr_info {
namespace {

using Need = FeatureChecks::Need;

/// The empty one is left out.
std::vector<const Need*> in_table_order(const std::vector<Need>& needs) {
  std::vector<const Need*> sorted;
  for (const Need& need : needs) {
    if (!need.predicates.empty()) sorted.push_back(&need);
  }
  std::ranges::sort(sorted, is_listed_before, &Need::predicates);
  return sorted;
}

void print_required_features(const FeatureChecks& plan, const Subject& subject, CodeWriter& out) {
  const std::vector<const Need*> needs = in_table_order(plan.needs);
  const std::string_view type = unsigned_type_for(plan.needs.size());
  out.open("inline FeatureBitset computeRequiredFeatures(unsigned Opcode)");
  out.open("enum : {}", type);
  out.line("CEFBS_None,");
  for (const Need* need : needs) out.line("{},", need->enumerator);
  out.close("};");
  out.line();

  out.open("static constexpr FeatureBitset FeatureBitsets[] =");
  out.line("{},");
  for (const Need* need : needs) print_requirement_row(need->predicates, out);
  out.close("};");

  out.open("static constexpr {} RequiredFeaturesRefs[] =", type);
  for (const Instruction& instruction : subject.instructions) {
    out.line("{}, // {}", plan.needs[plan.need_of[instruction.opcode]].enumerator,
             comment_text(instruction.name));
  }
  out.close("};");
  out.line();
  out.line("assert(Opcode < {});", subject.instructions.size());
  out.line("return FeatureBitsets[RequiredFeaturesRefs[Opcode]];");
  out.close();
}

void print_availability(const Subject& subject, CodeWriter& out) {
  const Section section(out, "GET_AVAILABLE_OPCODE_CHECKER");
  const Namespace scope(out, subject.mc_scope());
  out.open("bool isOpcodeAvailable(unsigned Opcode, const FeatureBitset &Features)");
  const auto define = [&](std::string_view which, std::string_view value) {
    out.line("FeatureBitset {}Features = {};", which, value);
  };
  define("Available", "computeAvailableFeatures(Features)");
  define("Required", "computeRequiredFeatures(Opcode)");
  define("Missing", "(AvailableFeatures & RequiredFeatures) ^ RequiredFeatures");
  out.line("return !MissingFeatures.any();");
  out.close();
}

void print_verifier(const FeatureChecks& plan, const Subject& subject, CodeWriter& out) {
  const Section section(out, "ENABLE_INSTR_PREDICATE_VERIFIER");
  out.directive("#include <sstream>\n");
  const Namespace scope(out, subject.mc_scope());
  out.directive("#ifndef NDEBUG");
  print_feature_names(plan.predicates, out);
  out.directive("#endif\n");

  out.comment("With assertions on, stops the program if the subtarget lacks the instruction.");
  out.open(kVerifierSignature);
  out.directive("#ifndef NDEBUG");
  out.lines(fmt::format(R"(const FeatureBitset Lacking =
    computeRequiredFeatures(Opcode) & ~computeAvailableFeatures(Features);
if (Lacking.none())
  return;
std::ostringstream Report;
Report << "cannot emit " << {0}InstrNameData + {0}InstrNameIndices[Opcode]
       << ": the subtarget lacks";
for (unsigned Bit = 0; SubtargetFeatureNames[Bit]; ++Bit)
  if (Lacking[Bit])
    Report << ' ' << SubtargetFeatureNames[Bit];
report_fatal_error(Report.str().c_str());)",
                        subject.target));
  out.directive("#endif");
  out.close();
}

}  // namespace

FeatureChecks plan_feature_checks(const AssemblerPredicates& predicates, const Subject& subject) {
  FeatureChecks plan{predicates};
  Distinct<RequiredPredicates> lists;
  plan.need_of.reserve(subject.instructions.size());
  for (const Instruction& instruction : subject.instructions) {
    plan.need_of.push_back(lists.add(predicates.required_by(*instruction.record)));
  }
  for (const RequiredPredicates& list : lists.values()) {
    plan.needs.push_back({list, requirement_enumerator("CEFBS", list)});
  }
  return plan;
}

void print_feature_checks(const FeatureChecks& plan, const Subject& subject, CodeWriter& out) {
  out.directive("#if (defined(ENABLE_INSTR_PREDICATE_VERIFIER) && !defined(NDEBUG)) || \\");
  out.directive("    defined(GET_AVAILABLE_OPCODE_CHECKER)");
  out.directive("#define GET_COMPUTE_FEATURES");
  out.directive("#endif");
  {
    const Section section(out, "GET_COMPUTE_FEATURES");
    const Namespace scope(out, subject.mc_scope());
    print_feature_bits(plan.predicates, out);
    print_available_features(
        plan.predicates, subject.target,
        "inline FeatureBitset computeAvailableFeatures(const FeatureBitset &FB)", out);
    print_required_features(plan, subject, out);
  }
  print_availability(subject, out);
  print_verifier(plan, subject, out);
}

}  // namespace tablewright::instr_info

// Functions that tell whether a subtarget has an instruction.
#pragma once

#include <string>
#include <vector>

#include "emit/instr_info/subject.h"
#include "emit/predicates/features.h"

namespace tablewright {
class CodeWriter;
}

namespace tablewright::instr_info {

inline constexpr std::string_view kVerifierSignature =
    "void verifyInstructionPredicates(unsigned Opcode, const FeatureBitset &Features)";

struct FeatureChecks {
  struct Need {
    RequiredPredicates predicates;
    std::string enumerator;
  };

  const AssemblerPredicates& predicates;
  /// Without repeats, in order of first use.
  std::vector<Need> needs = {};
  /// By opcode, an index into `needs`.
  std::vector<unsigned> need_of = {};
};

FeatureChecks plan_feature_checks(const AssemblerPredicates& predicates, const Subject& subject);
void print_feature_checks(const FeatureChecks& plan, const Subject& subject, CodeWriter& out);

}  // namespace tablewright::instr_info

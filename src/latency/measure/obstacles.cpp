#include "latency/measure/obstacles.h"

#include <algorithm>

#include "model/instructions/instruction.h"
#include "model/subtarget/features.h"
#include "model/target.h"
#include "model/x86/required_features.h"

namespace tablewright {

Obstacles::Obstacles(const Target& target, std::span<const std::string> host_features)
    : required_(target.part<x86::RequiredFeatures>()),
      rules_{
          {"V*GATHER* V*SCATTER*",
           "it clears its mask, so only the first round would reach memory"},
          // LLVM has no features for these any more, so it cannot say whether the host has them.
          {"PF* PI2F* PAVGUSB* PMULHRWr? PSWAPD*", "only processors with 3DNow! have it"},
          {"V4F* VP4DP* VEXP2* VRCP28* VRSQRT28*", "only the Xeon Phi has it"},
          {"REP_*", "it counts RCX down, so only the first round would do any work"},
      } {
  // Every x86-64 processor has these, so LLVM does not probe for all of them.
  const NameList baseline = "64bit cmov cx8 fxsr mmx nopl sse sse2 x87";
  for (const Feature& feature : target.part<Features>().all()) {
    is_on_host_.push_back(baseline.contains(feature.name) ||
                          std::ranges::count(host_features, feature.name) != 0);
  }
}

std::optional<std::string> Obstacles::find(const Snippet& snippet) const {
  for (const Link& link : snippet.links) {
    const Instruction& instruction = *link.instruction.instruction;
    for (const Feature* feature : required_.of(instruction)) {
      if (!is_on_host_[feature->id]) return fmt::format("the host lacks {}", feature->name);
    }
    for (const Rule& rule : rules_) {
      if (rule.instructions.contains(instruction.name)) return std::string(rule.reason);
    }
  }
  return std::nullopt;
}

}  // namespace tablewright

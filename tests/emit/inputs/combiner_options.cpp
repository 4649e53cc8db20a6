// Takes the options of the pass in cases/combiner/code.td, and prints a digit for each rule: 1 if
// it is on.
#include <llvm/ADT/Bitset.h>
#include <llvm/Support/CommandLine.h>

#include <cstdio>

#define GET_GICOMBINER_DEPS
#include "TinyGenCombiner.inc"
#undef GET_GICOMBINER_DEPS

using namespace llvm;

cl::OptionCategory llvm::GICombinerOptionCategory("Combiner");

namespace {
#define GET_GICOMBINER_TYPES
#include "TinyGenCombiner.inc"
#undef GET_GICOMBINER_TYPES
}  // namespace

int main(int argc, char** argv) {
  cl::ParseCommandLineOptions(argc, argv);
  TinyCombinerRuleConfig config;
  if (!config.parseCommandLineOption()) {
    std::printf("refused");
    return 0;
  }
  for (unsigned rule = 0; rule < 5; ++rule) std::printf("%d", config.isRuleEnabled(rule));
}

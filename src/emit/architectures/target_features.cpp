// Features and processors for a target parser: the tables of -gen-subtarget, without descriptions,
// tuning and models.
#include "command/action.h"
#include "emit/cpp/frames.h"
#include "emit/cpp/literals.h"
#include "emit/predicates/features.h"
#include "model/scheduling/processors.h"
#include "model/subtarget/features.h"
#include "model/subtarget/subtarget_options.h"
#include "model/target.h"
#include "records/record.h"

namespace tablewright {
namespace {

void print_basic_features(std::string_view target, const FeatureOptions& features, Release release,
                          CodeWriter& out) {
  if (features.named.empty()) return;
  out.comment("Sorted by name: a feature's name and number, and those that it implies.");
  out.open("extern const llvm::BasicSubtargetFeatureKV Basic{}FeatureKV[] =", target);
  for (const FeatureOption* option : features.named) {
    const Feature& it = *option->feature;
    out.line("{{{}, {}::{}, {}}},", string_literal(it.name), target, it.record->name(),
             feature_mask(it.implies, release));
  }
  out.close("};\n");
}

void print_basic_processors(std::string_view target, const Processors& processors, Release release,
                            CodeWriter& out) {
  out.comment("Sorted by name: a processor's name and features.");
  out.open("extern const llvm::BasicSubtargetSubTypeKV Basic{}SubTypeKV[] =", target);
  for (const Processor& it : processors.all()) {
    out.line("{{{}, {}}},", string_literal(it.name), feature_mask(it.features, release));
  }
  out.close("};");
}

Output generate_target_features(const Job& job) {
  const std::string_view target = job.target.part<TargetDefinition>().name;
  check_feature_count(job.target);
  const auto& features = job.target.part<FeatureOptions>();
  const auto& processors = job.target.part<Processors>();
  CodeWriter out;
  write_banner(out, fmt::format("The features and processors of {}.", target));
  {
    const Section section(out, "GET_SUBTARGETFEATURES_ENUM");
    const Namespace llvm(out, "llvm");
    print_feature_enum(target, features, out);
  }
  {
    const Section section(out, "GET_SUBTARGETFEATURES_KV");
    const Namespace llvm(out, "llvm");
    print_basic_features(target, features, job.target.release(), out);
    print_basic_processors(target, processors, job.target.release(), out);
  }
  return {out.take()};
}

}  // namespace

extern const Action kGenTargetFeatures{
    .name = "gen-target-features",
    .help = "Generate features and processors for a target parser",
    .run = generate_target_features,
    .releases = after(kLlvm20)};

}  // namespace tablewright

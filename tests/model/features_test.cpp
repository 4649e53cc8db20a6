#include "model/subtarget/features.h"

#include <gtest/gtest.h>

#include "support/tiny_target.h"

namespace tablewright::test {
namespace {

constexpr const char* kFeatures = R"(
  class F<string name, list<SubtargetFeature> implied = []>
      : SubtargetFeature<name, name, "true", "", implied>;
  def V1 : F<"v1">;
  def V2 : F<"v2", [V1]>;
  def V3 : F<"v3", [V2]>;
  def Fast : F<"fast">;
  def Small : F<"small">;
  class If<dag condition> : Predicate<"">, AssemblerPredicate<condition>;
  class Needs<list<Predicate> all> { list<Predicate> Predicates = all; }
)";

struct Needs {
  /// Each argument is a list of predicates, without its brackets.
  explicit Needs(const std::string& first, const std::string& second = "")
      : tiny(fmt::format("{} def A : Needs<[{}]>; def B : Needs<[{}]>;", kFeatures, first, second)),
        features(tiny.target.part<Features>()) {}

  Requirement of(std::string_view name) const {
    return features.requirement_of(tiny.description.record(name));
  }

  /// What `-mattr` would need for both, or "impossible".
  std::string solution() const {
    const std::vector<Requirement> both{of("A"), of("B")};
    const std::optional<FeatureSet> found = features.satisfy(both);
    if (!found) return "impossible";
    EXPECT_TRUE(both[0].holds(*found) && both[1].holds(*found));
    std::string text;
    for (const Feature* root : features.roots_of(*found)) text += fmt::format("+{}", root->name);
    return text;
  }

  TinyTarget tiny;
  const Features& features;
};

TEST(FeaturesTest, TextHasParenthesesOnlyWhereTheyMatter) {
  EXPECT_EQ(Needs("If<(any_of V1, (all_of Fast))>").of("A").text(), "v1 or fast");
  EXPECT_EQ(Needs("If<(all_of V1, V2)>, If<(any_of Fast, (not Small))>").of("A").text(),
            "v1 and v2 and (fast or not small)");
  EXPECT_EQ(Needs("If<(not (any_of V1, Fast))>").of("A").text(), "not (v1 or fast)");
}

TEST(FeaturesTest, AModeNeedsWhatItsFeatureStringSaysIfLlvmsClassHasOne) {
  const auto needs = [](Release release, std::string_view mode) {
    const Description description(
        fmt::format("include \"llvm/Target/Target.td\"\n{} def Mode : {}", kFeatures, mode),
        {llvm_include_folder(release)});
    const Target target(description.records());
    return target.part<Features>().requirement_of(description.record("Mode")).text();
  };
  EXPECT_EQ(needs(kLlvm19, R"(HwMode<"+fast,-small", [If<(all_of V1)>]>;)"), "fast and not small");
  EXPECT_EQ(needs(kLlvm22, R"(HwMode<[If<(all_of V1)>]> { string Features = "+fast"; })"), "v1");
}

TEST(FeaturesTest, PredicatesOfTheCompilerAloneAlwaysHold) {
  const Needs needs("Predicate<\"optimising\">");
  EXPECT_EQ(needs.of("A").predicates.size(), 1U);
  EXPECT_EQ(needs.of("A").text(), "");
  EXPECT_EQ(needs.solution(), "");
}

TEST(FeaturesTest, EnablingAFeatureEnablesWhatItImplies) {
  const Needs needs("If<(all_of V1)>", "If<(all_of Fast)>");
  const FeatureSet set = needs.features.enable(std::vector{needs.features.find("v3")});
  EXPECT_TRUE(needs.of("A").holds(set));
  EXPECT_FALSE(needs.of("B").holds(set));
}

TEST(FeaturesTest, FindsFeaturesForSeveralRequirements) {
  EXPECT_EQ(Needs("If<(all_of V3)>", "If<(all_of V1, Fast)>").solution(), "+fast+v3");
  EXPECT_EQ(Needs("If<(any_of Fast, V3)>", "If<(not V1)>").solution(), "+fast");
  EXPECT_EQ(Needs("If<(all_of V3)>", "If<(not V1)>").solution(), "impossible");
  EXPECT_EQ(Needs("If<(any_of V2, Fast)>", "If<(not (any_of V1, Fast))>").solution(), "impossible");
}

TEST(FeaturesTest, AMalformedConditionFailsOnlyItsUsers) {
  for (const std::string bad : {"(all_of)", "(not V1, V2)", "(add V1)", "(all_of A0)", "?"}) {
    const Needs needs("If<" + bad + ">", "If<(all_of V1)>");
    EXPECT_EQ(failure_code([&] { needs.of("A"); }), "bad-feature-condition") << bad;
    EXPECT_EQ(needs.of("B").text(), "v1");
  }
}

TEST(FeaturesTest, AnEndlessSearchIsRefused) {
  std::string choices;
  for (int i = 0; i < 30; ++i) {
    choices += fmt::format(R"(If<(any_of F<"a{0}">, F<"b{0}">)>, )", i);
  }
  const Needs needs(choices + "If<(all_of Fast)>", "If<(not Fast)>");
  EXPECT_EQ(failure_code([&] { needs.solution(); }), "feature-search-limit");
}

}  // namespace
}  // namespace tablewright::test

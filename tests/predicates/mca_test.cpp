// Holds the resolver to llvm-mca on LLVM's own processors. docs/tuning/costs.md has the method and
// the figures.
#include <absl/strings/ascii.h>
#include <gtest/gtest.h>

#include <iostream>
#include <sstream>

#include "model/instructions/instruction_set.h"
#include "model/predicates/subtarget_predicates.h"
#include "model/predicates/variant_resolver.h"
#include "model/scheduling/processors.h"
#include "predicates/sampler.h"
#include "support/description.h"
#include "support/generated_code.h"
#include "support/places.h"
#include "support/text.h"

namespace tablewright::test {
namespace {

constexpr std::size_t kWithVariants = 50;
constexpr std::size_t kWithoutVariants = 150;
constexpr std::size_t kDrawsPerOpcode = 30;
/// Enough for the opcodes that have no text or no costs to leave `kWithoutVariants`.
constexpr std::size_t kOpcodesTried = 400;

struct Subject {
  std::string target;
  std::string triple;
  std::string processor;
  /// Follows each sample, in case that is a prefix.
  std::string separator;

  friend std::ostream& operator<<(std::ostream& out, const Subject& it) {
    return out << it.processor;
  }
};

/// Draws of one opcode, of which the first that has a text is used.
using Draws = std::vector<ConcreteInstruction>;

struct Cost {
  std::int64_t micro_ops = 0;
  std::int64_t latency = 0;
};

struct Sample {
  ConcreteInstruction instruction;
  std::string text;
  /// What LLVM's compiled predicates say, as three digits.
  std::string idioms;
  /// Nothing if llvm-mca has none.
  std::optional<Cost> cost = {};
};

std::string squeezed(std::string_view text) {
  std::string copy(text);
  std::ranges::replace(copy, '\t', ' ');
  absl::RemoveExtraAsciiWhitespace(&copy);
  return copy;
}

class Mca : public testing::TestWithParam<Subject> {
 protected:
  void SetUp() override {
    if (llvm_checkout().empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
    const std::string& name = GetParam().target;
    description_ = std::make_unique<Description>(
        fmt::format("include \"{}.td\"", name),
        std::vector{llvm_checkout() + "/include", llvm_checkout() + "/lib/Target/" + name});
    target_ = std::make_unique<Target>(description_->records());
    processor_ = target_->part<Processors>().find(GetParam().processor);
    sampler_ = std::make_unique<Sampler>(*target_);
    compile_with_llvm(folder_, "predicates/inputs/assembly_text.cpp", "assembly_text");
  }

  /// Without pseudos, and shuffled.
  std::vector<const Instruction*> opcodes(bool with_variants) {
    const auto& classes = target_->part<SchedClasses>();
    std::vector<const Instruction*> found;
    for (const Instruction& each : target_->part<InstructionSet>().real()) {
      const bool has_variants = !classes.of(each).transitions_on(*processor_->model).empty();
      if (has_variants != with_variants) continue;
      found.push_back(&each);
      std::swap(found.back(), found[sampler_->below(found.size())]);
    }
    return found;
  }

  std::vector<Draws> any_draws(bool with_variants) {
    std::vector<Draws> all;
    for (const Instruction* opcode : opcodes(with_variants)) {
      if (all.size() == kOpcodesTried) break;
      std::ranges::generate(all.emplace_back(kDrawsPerOpcode),
                            [&] { return sampler_->draw(*opcode); });
    }
    return all;
  }

  /// AArch64 declares no `isZeroIdiom`, so a variant that takes no time counts as one too.
  std::vector<Draws> zero_idiom_draws() {
    constexpr std::size_t kTries = 300;
    const Idioms idioms(*target_, *processor_->model->record);
    VariantResolver resolver(*target_, *processor_);
    std::vector<Draws> all;
    for (const bool with_variants : {true, false}) {
      for (const Instruction* opcode : opcodes(with_variants)) {
        if (!with_variants && idioms.is_zero_idiom({opcode, {}}).rule == nullptr) continue;
        Draws draws;
        for (std::size_t i = 0; i < kTries && draws.size() < kDrawsPerOpcode; ++i) {
          const ConcreteInstruction drawn = sampler_->draw(*opcode);
          const Timing* timing = with_variants ? resolver.resolve(drawn).timing() : nullptr;
          const bool is_free = timing != nullptr && timing->latency() == 0;
          if (is_free || idioms.is_zero_idiom(drawn).verdict.is_true()) draws.push_back(drawn);
        }
        if (!draws.empty()) all.push_back(std::move(draws));
      }
    }
    return all;
  }

  std::vector<Sample> with_text(const std::vector<Draws>& all) const {
    std::string input;
    Draws flat;
    for (std::size_t group = 0; group < all.size(); ++group) {
      for (const ConcreteInstruction& drawn : all[group]) {
        input += fmt::format("{} {}{}\n", group, drawn.instruction->opcode, operand_words(drawn));
        flat.push_back(drawn);
      }
    }
    const RunResult run = folder_.run(folder_.path("assembly_text"),
                                      {GetParam().triple, GetParam().processor}, input);
    const std::vector<std::string_view> lines = lines_of(run.out);
    EXPECT_EQ(lines.size(), flat.size());
    std::vector<Sample> samples;
    for (std::size_t i = 0; i < std::min(lines.size(), flat.size()); ++i) {
      if (lines[i].empty()) continue;
      samples.push_back(
          {flat[i], squeezed(lines[i].substr(3)), std::string(lines[i].substr(0, 3))});
    }
    return samples;
  }

  void add_costs(std::vector<Sample>& samples) const {
    std::string input;
    for (const Sample& sample : samples) input += sample.text + '\n' + GetParam().separator + '\n';
    // X86's custom behaviour, which has no part in the tables, crashes on `push %fs`.
    const RunResult run = folder_.run(
        "llvm-mca-22",
        {"-mtriple=" + GetParam().triple, "-mcpu=" + GetParam().processor, "-instruction-tables",
         "-resource-pressure=false", "-skip-unsupported-instructions=lack-sched", "-disable-cb"},
        input);
    ASSERT_EQ(run.status, 0) << run.err;
    std::map<std::string, Cost> by_text;
    std::size_t text_column = std::string::npos;
    for (const std::string_view line : lines_of(run.out)) {
      if (line.size() > text_column) {
        Cost& cost = by_text[squeezed(line.substr(text_column))];
        std::istringstream(std::string(line)) >> cost.micro_ops >> cost.latency;
      } else if (line.starts_with("[1] ")) {
        text_column = line.find("Instructions:");
      }
    }
    for (Sample& sample : samples) {
      if (by_text.contains(sample.text)) sample.cost = by_text[sample.text];
    }
  }

  /// Compares until `wanted` samples have had a cost from llvm-mca, and gives how many had one.
  std::size_t compare(std::string_view title, const std::vector<Draws>& draws, std::size_t wanted) {
    std::vector<Sample> samples = with_text(draws);
    add_costs(samples);
    if (HasFatalFailure()) return 0;
    std::size_t compared = 0;
    for (const InstrForm form : {InstrForm::kMachineInstr, InstrForm::kMCInst}) {
      VariantResolver resolver(*target_, *processor_, form);
      const Idioms idioms(*target_, *processor_->model->record, form);
      std::map<std::string, std::size_t> counts{{"agree", 0}, {"unknown", 0}, {"differ", 0}};
      compared = 0;
      for (const Sample& sample : samples) {
        if (compared == wanted) break;
        compared += sample.cost ? 1 : 0;
        ++counts[judge(sample, resolver.resolve(sample.instruction))];
        EXPECT_EQ(idiom_digits(idioms, sample.instruction), sample.idioms) << sample.text;
      }
      std::cout << fmt::format(
          "{} {} as {}: {} of {} opcodes have a text, {} compared:", GetParam().processor, title,
          form == InstrForm::kMCInst ? "MCInst" : "MachineInstr", samples.size(), draws.size(),
          compared);
      for (const auto& [verdict, count] : counts) std::cout << ' ' << count << ' ' << verdict;
      std::cout << '\n';
      EXPECT_GT(counts["agree"], compared / 3) << title;
    }
    return compared;
  }

 private:
  static std::string judge(const Sample& sample, const Resolution& resolution) {
    const auto agrees = [&](const Outcome& outcome) {
      const Timing& timing = *outcome.timing;
      if (timing.kind != Timing::Kind::kKnown) return !sample.cost;
      return sample.cost && sample.cost->latency == timing.latency() + input_delay(timing) &&
             sample.cost->micro_ops == timing.micro_ops;
    };
    // Even where the choice is unknown, llvm-mca's must be among those that were left possible.
    if (std::ranges::none_of(resolution.outcomes, agrees)) {
      ADD_FAILURE() << sample.instruction.instruction->name << ": " << sample.text;
      return "differ";
    }
    if (!sample.cost) return "without costs in either";
    return resolution.doubts.empty() ? "agree" : "unknown";
  }

  TempFolder folder_;
  std::unique_ptr<Description> description_;
  std::unique_ptr<Target> target_;
  std::unique_ptr<Sampler> sampler_;
  const Processor* processor_ = nullptr;
};

TEST_P(Mca, GivesTheSameLatencies) {
  EXPECT_EQ(compare("with variants", any_draws(true), kWithVariants), kWithVariants);
  EXPECT_EQ(compare("without variants", any_draws(false), kWithoutVariants), kWithoutVariants);
  EXPECT_GT(compare("zero idioms", zero_idiom_draws(), SIZE_MAX), 0U);
}

INSTANTIATE_TEST_SUITE_P(Checkout, Mca,
                         testing::Values(Subject{"X86", "x86_64", "znver4", "nop"},
                                         Subject{"X86", "x86_64", "icelake-server", "nop"},
                                         Subject{"AArch64", "aarch64", "neoverse-v2", "hlt #0"}),
                         [](const auto& each) {
                           std::string name = each.param.processor;
                           std::erase(name, '-');
                           return name;
                         });

}  // namespace
}  // namespace tablewright::test

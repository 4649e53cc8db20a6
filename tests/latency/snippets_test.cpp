// What tests/cases/snippets cannot show: promises about all of X86, and the YAML of a measurement.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <ranges>

#include "latency/checker.h"
#include "latency/snippet.h"
#include "latency/snippets/generator.h"
#include "latency/target_table.h"
#include "model/instructions/instruction.h"
#include "model/registers/units.h"
#include "support/tiny_target.h"
#include "support/word_samples.h"

namespace tablewright::test {
namespace {

std::string text_of(const Snippet& snippet) {
  std::string text;
  for (const Link& link : snippet.links) text += exegesis_text(link.instruction) + "; ";
  return text;
}

std::string text_of(const OpcodeSnippets& opcode) {
  std::string text;
  for (const Snippet& snippet : opcode.snippets) text += text_of(snippet) + "\n";
  return text;
}

/// The registers in the slots of inputs, other than the chain's own and those tied to an output.
std::vector<const Register*> inputs_off_the_chain(const Link& link) {
  const OperandList& list = *link.instruction.instruction->operands;
  std::vector<const Register*> found;
  for (unsigned slot = 0; slot < list.slots.size(); ++slot) {
    const Register* named = link.instruction.operands[slot].named_register;
    const bool is_on_chain = link.input.kind == Port::Kind::kSlot && link.input.slot == slot;
    if (named != nullptr && !list.is_output(slot) && !list.slots[slot].tied_to && !is_on_chain) {
      found.push_back(named);
    }
  }
  return found;
}

class X86Snippets : public testing::Test {
 protected:
  void SetUp() override {
    if (llvm_checkout().empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
    // NOLINTNEXTLINE(modernize-make-unique): it cannot be moved.
    x86_.reset(new LoadedTarget(LoadedTarget::from_checkout("X86/X86.td")));
    table_ = table_of(x86_->target);
    opcodes_ = choose_opcodes(x86_->target, {});
  }

  std::vector<OpcodeSnippets> generate(const SnippetOptions& options) const {
    SnippetGenerator generator(x86_->target, table_, options);
    std::vector<OpcodeSnippets> all;
    for (const Instruction* opcode : opcodes_) all.push_back(generator.generate(*opcode));
    return all;
  }

  BitSet units_written_by(const Snippet& snippet) const {
    const auto& registers = x86_->target.part<Registers>();
    const auto& units = x86_->target.part<RegisterUnits>();
    BitSet written;
    for (const Link& link : snippet.links) {
      const auto& [instruction, operands] = link.instruction;
      for (unsigned slot = 0; slot < operands.size(); ++slot) {
        if (!instruction->operands->is_output(slot)) continue;
        written |= units.of(operands[slot].named_register->number);
      }
      for (const Record* it : instruction->implicit_defs()) {
        written |= units.of(registers.find(*it)->number);
      }
    }
    return written;
  }

  std::unique_ptr<LoadedTarget> x86_;
  TargetTable table_;
  std::vector<const Instruction*> opcodes_;
};

TEST_F(X86Snippets, CoverNearlyEveryOpcodeWithAClosedChain) {
  SnippetChecker checker(x86_->target, table_);
  std::size_t covered = 0;
  for (const OpcodeSnippets& opcode : generate({})) {
    ASSERT_NE(opcode.snippets.empty(), !opcode.refusal) << opcode.instruction->name;
    covered += !opcode.snippets.empty();
    for (const Snippet& it : opcode.snippets) ASSERT_FALSE(checker.check(it)) << text_of(it);
  }
  EXPECT_GE(covered, 20'500U);
}

TEST_F(X86Snippets, DoNotDependOnTheOrderOfTheOpcodes) {
  const SnippetOptions options{.seed = 11, .all_paths = true};
  const std::vector<OpcodeSnippets> forwards = generate(options);
  SnippetGenerator backwards(x86_->target, table_, options);
  for (const OpcodeSnippets& first : forwards | std::views::reverse) {
    ASSERT_EQ(text_of(backwards.generate(*first.instruction)), text_of(first));
  }
}

TEST_F(X86Snippets, NameOnlyRegistersThatTheyMay) {
  const auto& units = x86_->target.part<RegisterUnits>();
  const Register* forbidden = x86_->target.part<Registers>().find("R15D");
  const NameList never = "[ABCD]H *SP SPL R15* R1[6-9]* R[23]? R[23]?[BWD] ?MM1[6-9] ?MM[23]? ?S";
  for (const OpcodeSnippets& opcode : generate({.forbidden = {forbidden}, .all_paths = true})) {
    for (const Snippet& snippet : opcode.snippets) {
      const BitSet written = units_written_by(snippet);
      for (const Link& link : snippet.links) {
        for (const Register* input : inputs_off_the_chain(link)) {
          ASSERT_FALSE(units.of(input->number).intersects(written)) << text_of(snippet);
        }
        for (const OperandValue& it : link.instruction.operands) {
          ASSERT_FALSE(it.named_register && never.contains(it.named_register->name))
              << text_of(snippet);
        }
      }
    }
  }
}

TEST(ExegesisYaml, DividesAMeasurementAmongTheLinks) {
  const TinyTarget tiny(R"(
    def Not : Op<(outs Reg:$d), (ins Reg:$a)>;
    def Early : Op<(outs Reg:$d), (ins Reg:$a)> { let Constraints = "@earlyclobber $d"; })");
  const TargetTable table = table_of(tiny.target);
  const Instruction& early = *choose_opcodes(tiny.target, std::vector<std::string>{"Early"}).at(0);
  const Snippet pair = SnippetGenerator(tiny.target, table, {}).generate(early).snippets.at(0);

  std::string yaml;
  append_exegesis_document(pair, {.triple = "tiny", .cycles = 7, .error = "two\n\"lines\""}, yaml);
  EXPECT_THAT(yaml, testing::HasSubstr("value: 3.5000, per_snippet_value: 7.0000 }\n"));
  EXPECT_THAT(yaml, testing::HasSubstr(R"(error: "two\x0a\"lines\"")"));
}

}  // namespace
}  // namespace tablewright::test

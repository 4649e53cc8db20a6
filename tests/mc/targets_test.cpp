// LLVM's five targets that have a table: the checker passes every snippet, and the text of a sample
// assembles to what was meant. docs/tuning/snippets.md has the method and the figures.
#include <absl/strings/str_split.h>
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <map>
#include <random>
#include <ranges>
#include <set>

#include "latency/checker.h"
#include "latency/mc_client.h"
#include "latency/snippet.h"
#include "latency/snippets/generator.h"
#include "latency/snippets/printers.h"
#include "latency/target_table.h"
#include "model/instructions/instruction.h"
#include "model/registers/registers.h"
#include "model/subtarget/features.h"
#include "support/places.h"
#include "support/run.h"
#include "support/word_samples.h"

namespace tablewright::test {
namespace {

constexpr const char* kAssembler = "llvm-mc-22";
constexpr const char* kLabel = "next_instruction_";

struct Subject {
  std::string name;
  std::string path;
  /// The opcodes with a snippet must be more.
  std::size_t opcodes_to_beat;

  friend std::ostream& operator<<(std::ostream& out, const Subject& it) { return out << it.name; }
};

/// What the assembler made of one line.
struct Assembled {
  /// "ADD64rr RAX RAX RBX", without the immediates, for each instruction.
  std::string names;
  std::vector<std::uint8_t> code;
};

/// Each text that comes between `start` and the next of the letters in `ends`.
std::vector<std::string> pieces_after(const std::string& text, const std::string& start,
                                      const char* ends) {
  std::vector<std::string> pieces = absl::StrSplit(text, start);
  pieces.erase(pieces.begin());
  for (std::string& piece : pieces) piece = piece.substr(0, piece.find_first_of(ends));
  return pieces;
}

Assembled parse_listing(const std::string& listing) {
  Assembled result;
  for (const std::string& opcode : pieces_after(listing, "<MCInst #", ">\n")) {
    result.names += opcode.substr(opcode.find(' ') + 1);
  }
  for (const std::string& name : pieces_after(listing, "<MCOperand Reg:", ">")) {
    result.names += " " + name;
  }
  for (const std::string& bytes : pieces_after(listing, "encoding: [", "]")) {
    for (const std::string& byte : std::vector<std::string>(absl::StrSplit(bytes, ','))) {
      result.code.push_back(std::strtoul(byte.c_str(), nullptr, 16));
    }
  }
  return result;
}

/// It assembles what `--format asm` prints, with a label before each of the lines.
std::vector<Assembled> assemble(const SnippetReport& report, const std::string& features,
                                std::span<const Translation> lines) {
  std::vector<std::string> labelled;
  for (const Translation& line : lines) {
    labelled.push_back(fmt::format("{}{}:\n{}", kLabel, labelled.size(), line.text));
  }
  const std::string triple(report.table.triple);
  const RunResult run = TempFolder().run(
      kAssembler, {"--show-inst", "--show-encoding", "-triple=" + triple, "-mattr=" + features},
      print_snippet_assembly(report, labelled));
  std::vector<Assembled> results;
  for (const std::string& listing : pieces_after(run.out, kLabel, "")) {
    results.push_back(parse_listing(listing));
  }
  EXPECT_EQ(results.size(), lines.size()) << features << "\n" << run.err;
  results.resize(lines.size());
  return results;
}

std::string names_in(const ConcreteInstruction& concrete) {
  std::string names(concrete.instruction->name);
  for (const OperandValue& operand : concrete.operands) {
    if (operand.kind != OperandValue::Kind::kRegister) continue;
    names += " " + (operand.named_register != nullptr ? operand.named_register->name : "");
  }
  return names;
}

std::set<std::string> registers_in(const std::string& names) {
  const std::vector<std::string> words = absl::StrSplit(names, ' ', absl::SkipEmpty());
  return {words.begin() + 1, words.end()};
}

/// From best to worst. A snippet has the worst of its instructions.
enum class Outcome : std::uint8_t { kSame, kTwin, kUnnamed, kOtherCode, kRefused, kUntranslated };

std::string_view words_for(Outcome outcome) {
  constexpr std::array kWords{"the same opcodes, registers and code",
                              "a twin with the same code",
                              "a twin with other code, for an opcode that is isCodeGenOnly",
                              "other code",
                              "refused by the assembler",
                              "no text or no code"};
  return kWords[static_cast<std::size_t>(outcome)];
}

Outcome judge(const ConcreteInstruction& meant, const Translation& ours, const Assembled& theirs) {
  if (!ours.problem.empty()) return Outcome::kUntranslated;
  if (theirs.code.empty()) return Outcome::kRefused;
  const std::string names = names_in(meant);
  if (theirs.code == ours.code) return theirs.names == names ? Outcome::kSame : Outcome::kTwin;
  // The assembler is never told of such an opcode, so no text gives it.
  const bool is_unnamed = meant.instruction->has(InstructionFlag::kIsCodeGenOnly) &&
                          registers_in(theirs.names) == registers_in(names);
  return is_unnamed ? Outcome::kUnnamed : Outcome::kOtherCode;
}

std::string text_of(const Snippet& snippet) {
  std::string text;
  for (const Link& link : snippet.links) text += exegesis_text(link.instruction) + "; ";
  return text;
}

/// The least that lets a processor run the whole snippet, as `-mattr` takes it, if anything does.
std::optional<std::string> needs_of(const Target& target, const Snippet& snippet) {
  const auto& features = target.part<Features>();
  std::vector<Requirement> requirements;
  for (const Link& link : snippet.links) {
    requirements.push_back(features.requirement_of(*link.instruction.instruction->record));
  }
  const std::optional<FeatureSet> needed = features.satisfy(requirements);
  if (!needed) return std::nullopt;
  std::vector<std::string> names;
  for (const Feature* root : features.roots_of(*needed))
    names.push_back(fmt::format("+{}", root->name));
  return fmt::to_string(fmt::join(names, ","));
}

/// 1,000 of them, or as many as the variable SNIPPET_SAMPLE says.
std::vector<Snippet> sample_of(std::vector<Snippet> snippets) {
  const char* wanted = std::getenv("SNIPPET_SAMPLE");
  const std::size_t count =
      std::min(snippets.size(), wanted != nullptr ? std::stoul(wanted) : 1000);
  std::mt19937_64 random{1};  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  for (std::size_t i = 0; i < count; ++i) {
    std::swap(snippets[i], snippets[i + random() % (snippets.size() - i)]);
  }
  snippets.resize(count);
  return snippets;
}

class Targets : public testing::TestWithParam<Subject> {
 protected:
  void SetUp() override {
    if (llvm_checkout().empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
    // NOLINTNEXTLINE(modernize-make-unique): it cannot be moved.
    loaded_.reset(new LoadedTarget(LoadedTarget::from_checkout(GetParam().path)));
    table_ = table_of(loaded_->target);
  }

  /// For each opcode that has any.
  std::vector<std::vector<Snippet>> generate(const SnippetOptions& options) const {
    SnippetGenerator generator(loaded_->target, table_, options);
    std::vector<std::vector<Snippet>> all;
    for (const Instruction* opcode : choose_opcodes(loaded_->target, {})) {
      OpcodeSnippets found = generator.generate(*opcode);
      if (!found.refusal) all.push_back(std::move(found.snippets));
    }
    return all;
  }

  /// Adds to the count of each outcome. All need the same features.
  void round_trip(const std::string& features, std::span<const Snippet> snippets,
                  std::map<Outcome, std::size_t>& counts) const {
    SnippetReport report{.table = table_};
    std::vector<ConcreteInstruction> meant;
    for (const Snippet& snippet : snippets) {
      report.opcodes.push_back({snippet.links.front().instruction.instruction, {snippet}});
      for (const Link& link : snippet.links) meant.push_back(link.instruction);
    }
    const std::string triple(table_.triple);
    const std::vector<Translation> ours = McClient().translate({triple}, meant);
    const std::vector<Assembled> theirs = assemble(report, features, ours);
    std::size_t at = 0;
    for (const Snippet& snippet : snippets) {
      Outcome worst = Outcome::kSame;
      for (const std::size_t end = at + snippet.links.size(); at < end; ++at) {
        const Outcome outcome = judge(meant[at], ours[at], theirs[at]);
        worst = std::max(worst, outcome);
        if (outcome <= Outcome::kUnnamed) continue;
        ADD_FAILURE() << fmt::format("{}: {} [{}] '{}' {:02x} {} => {} {:02x}", words_for(outcome),
                                     exegesis_text(meant[at]), features, ours[at].text,
                                     fmt::join(ours[at].code, ""), ours[at].problem,
                                     theirs[at].names, fmt::join(theirs[at].code, ""));
      }
      ++counts[worst];
    }
  }

  std::unique_ptr<LoadedTarget> loaded_;
  TargetTable table_;
};

TEST_P(Targets, HaveEnoughSnippetsAndAllAreSerial) {
  SnippetChecker checker(loaded_->target, table_);
  for (const bool all_paths : {false, true}) {
    const std::vector<std::vector<Snippet>> all = generate({.all_paths = all_paths});
    std::size_t count = 0;
    for (const Snippet& snippet : all | std::views::join) {
      ++count;
      const std::optional<SnippetFault> fault = checker.check(snippet);
      EXPECT_TRUE(needs_of(loaded_->target, snippet))
          << "no processor has all of " << text_of(snippet);
      EXPECT_FALSE(fault) << text_of(snippet) << fault->message;
    }
    fmt::print("{}{}: {} opcodes, {} snippets\n", GetParam().name, all_paths ? ", all paths" : "",
               all.size(), count);
    EXPECT_GT(all.size(), GetParam().opcodes_to_beat);
  }
}

TEST_P(Targets, HaveTextThatAssemblesToTheSameCode) {
  if (TempFolder().run("sh", {"-c", fmt::format("command -v {}", kAssembler)}).status != 0) {
    GTEST_SKIP() << kAssembler << " is not installed";
  }
  std::vector<Snippet> all;
  for (const std::vector<Snippet>& some : generate({}))
    all.insert(all.end(), some.begin(), some.end());
  std::map<std::string, std::vector<Snippet>> batches;
  for (const Snippet& snippet : sample_of(std::move(all))) {
    batches[needs_of(loaded_->target, snippet).value_or("")].push_back(snippet);
  }
  ASSERT_FALSE(batches.empty());
  std::map<Outcome, std::size_t> counts;
  for (const auto& [features, snippets] : batches) round_trip(features, snippets, counts);
  for (const auto& [outcome, count] : counts) {
    fmt::print("{}: {:5} {}\n", GetParam().name, count, words_for(outcome));
  }
}

INSTANTIATE_TEST_SUITE_P(Checkout, Targets,
                         testing::Values(Subject{"X86", "X86/X86.td", 18'499},
                                         Subject{"AArch64", "AArch64/AArch64.td", 4'605},
                                         Subject{"RISCV", "RISCV/RISCV.td", 273},
                                         Subject{"PowerPC", "PowerPC/PPC.td", 1'579},
                                         Subject{"MIPS", "Mips/Mips.td", 900}),
                         [](const auto& each) { return each.param.name; });

}  // namespace
}  // namespace tablewright::test

// The files of include/tablewright/meanings against LLVM's disassembler. Each kind of field takes
// all its values if it has at most 16 bits, and else its edges and a sample. Each instruction also
// takes some random words. A generated codec must then give the same words the same text.
#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>
#include <set>

#include "command/lookup.h"
#include "emit/codec/refusals.h"
#include "explore/words/code_reader.h"
#include "support/codec_library.h"
#include "support/places.h"
#include "support/run.h"
#include "support/text.h"
#include "support/word_samples.h"

namespace tablewright::test {
namespace {

using meanings::CatalogueEntry;
using meanings::FieldMeaning;

constexpr unsigned kMostBitsTried = 16;
constexpr unsigned kWideSamples = 2000;
constexpr unsigned kWordsPerInstruction = 8;

struct Subject {
  std::string name;
  std::string target;
  std::string triple;
  std::string features;
  /// The starts of lines, ours or LLVM's, that may differ for the reason beside them.
  std::vector<std::string> excused = {};
  /// Whether some operands stay raw. Only lines without those count, and only valid ones, since
  /// ARM's disassembler prints many words that the description calls unpredictable.
  bool is_partial = false;
};

std::string without_comment(std::string_view line) {
  std::string text(line.substr(0, std::min(line.find("//"), line.find("@ "))));
  absl::RemoveExtraAsciiWhitespace(&text);
  std::ranges::replace(text, '\t', ' ');
  return text;
}

using Bytes = std::vector<std::uint8_t>;

/// A line for each word, which is empty if LLVM refuses it.
std::vector<std::string> llvm_lines(const Subject& subject, std::span<const Bytes> words) {
  std::string input;
  for (const Bytes& word : words) input += fmt::format("[{}]\n", fmt::join(word, " "));
  const RunResult run = TempFolder().run(
      "llvm-mc-22", {"--disassemble", "-triple=" + subject.triple, "-mattr=" + subject.features},
      input);
  std::set<std::size_t> refused;
  for (const std::string_view line : lines_of(run.err)) {
    if (line.ends_with("invalid instruction encoding"))
      refused.insert(std::stoul(std::string(line.substr(line.find(':') + 1))) - 1);
  }
  std::vector<std::string> lines;
  const auto skip_refused = [&] {
    while (refused.contains(lines.size())) lines.emplace_back();
  };
  for (const std::string_view line : lines_of(run.out)) {
    skip_refused();
    if (std::string text = without_comment(line); !text.empty()) lines.push_back(std::move(text));
  }
  skip_refused();
  return lines;
}

class WordMaker {
 public:
  WordMaker(meanings::Catalogue& catalogue, bool is_partial)
      : catalogue_(catalogue), is_partial_(is_partial) {}

  std::vector<Bytes> make() && {
    for (const CatalogueEntry& entry : catalogue_.entries()) {
      const meanings::InstructionMeaning& meaning = catalogue_.meaning_of(entry);
      const auto is_raw = [](const FieldMeaning& it) { return it.values.empty(); };
      if (is_partial_ && std::ranges::any_of(meaning.fields, is_raw)) continue;
      EXPECT_FALSE(std::ranges::any_of(meaning.fields, is_raw)) << meaning.instruction->name;
      for (unsigned i = 0; i < kWordsPerInstruction; ++i) add(entry, any_word(entry));
      const std::optional<WideWord> base = valid_word(entry);
      for (const FieldMeaning& field : meaning.fields) {
        const std::pair kind(meaning.slots[field.field.slot.value_or(0)].meaning,
                             field.field.kept.limb(0));
        if (base && kinds_.insert(kind).second) sweep(entry, field, *base);
      }
    }
    fmt::print("{} kinds of field in {} words\n", kinds_.size(), words_.size());
    return std::move(words_);
  }

 private:
  WideWord any_word(const CatalogueEntry& entry) {
    const WideWord noise(8 * entry.stored.size, random_());
    return (noise & ~entry.stored.fixed_mask) | entry.stored.fixed_bits;
  }

  std::optional<WideWord> valid_word(const CatalogueEntry& entry) {
    for (int turn = 0; turn < 1000; ++turn) {
      WideWord word = any_word(entry);
      if (catalogue_.matches(entry, word) && catalogue_.is_valid({&entry, word})) return word;
    }
    return std::nullopt;
  }

  /// An IT or a VPT instruction would change how the next ones are read.
  void add(const CatalogueEntry& entry, const WideWord& word) {
    const Bytes bytes = entry.stored.order.to_bytes(word);
    const bool may_start_block = is_partial_ && bytes.size() == 2 && bytes[1] == 0xbf;
    if (!may_start_block) words_.push_back(bytes);
  }

  std::vector<std::uint64_t> patterns_of(std::uint64_t kept) {
    std::vector<std::uint64_t> patterns{0};
    if (std::popcount(kept) <= static_cast<int>(kMostBitsTried)) {
      for (std::uint64_t it = kept; it != 0; it = (it - 1) & kept) patterns.push_back(it);
      return patterns;
    }
    for (unsigned bit = 0; bit < 64 && kept >> bit != 0; ++bit) {
      for (const std::uint64_t it : {std::uint64_t{1} << bit, low_bits(bit)}) {
        patterns.insert(patterns.end(), {it & kept, ~it & kept});
      }
    }
    for (unsigned i = 0; i < kWideSamples; ++i) patterns.push_back(random_() & kept);
    return patterns;
  }

  void sweep(const CatalogueEntry& entry, const FieldMeaning& field, const WideWord& base) {
    meanings::MeaningReader& reader = catalogue_.reader();
    for (const std::uint64_t pattern : patterns_of(field.field.kept.limb(0))) {
      WideWord word = base;
      pack_field(field.field, WideWord(64, pattern), word);
      add(entry, word);
      for (const meanings::FieldValue& it : field.values) {
        if (reader.formulas().evaluate(it.is_valid, word.limbs().data()) == 0) continue;
        const std::int64_t value = reader.formulas().evaluate(it.value, word.limbs().data());
        WideWord other = word;
        pack_field(it.field, WideWord(), other);
        const meanings::Extent& extent = reader.extent_of(it);
        ASSERT_TRUE(reader.encode(it, value, other) && value >= extent.min && value <= extent.max)
            << entry.described->name() << ": " << field.field.name << " = " << value;
      }
    }
  }

  meanings::Catalogue& catalogue_;
  bool is_partial_;
  std::set<std::pair<const meanings::TypeMeaning*, std::uint64_t>> kinds_;
  std::vector<Bytes> words_;
  std::mt19937_64 random_{1};  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
};

bool is_excused(const Subject& subject, std::string_view theirs, std::string_view ours) {
  if (subject.is_partial && (theirs.empty() || ours.find("raw(") != std::string_view::npos))
    return true;
  return std::ranges::any_of(subject.excused, [&](const std::string& it) {
    return theirs.starts_with(it) || ours.starts_with(it);
  });
}

class ShippedMeanings : public testing::TestWithParam<Subject> {
 protected:
  void SetUp() override {
    if (llvm_checkout().empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
  }
};

/// A subject's machine, and words for it.
struct Sample {
  explicit Sample(const Subject& subject)
      : path(fmt::format("{0}/{0}.td", subject.target)),
        loaded(LoadedTarget::from_checkout(path, Description::Meanings::kRead)),
        catalogue(loaded.target, features_of(subject), {}),
        words(WordMaker(catalogue, subject.is_partial).make()) {
    for (const Bytes& word : words) code.insert(code.end(), word.begin(), word.end());
  }

  FeatureChoice features_of(const Subject& subject) const {
    FlagValues flags;
    flags.add(kFeaturesFlag.name, subject.features);
    return feature_flags(loaded.target, flags);
  }

  std::string path;
  LoadedTarget loaded;
  meanings::Catalogue catalogue;
  std::vector<Bytes> words;
  Bytes code;
};

TEST_P(ShippedMeanings, GiveLlvmsText) {
  const Subject& subject = GetParam();
  Sample sample(subject);
  const std::vector<Bytes>& words = sample.words;
  const std::vector<std::string> wanted = llvm_lines(subject, words);
  ASSERT_EQ(wanted.size(), words.size());

  const std::string text = CodeReader(sample.catalogue).disassemble(sample.code);
  const std::vector<std::string_view> lines = lines_of(text);
  ASSERT_EQ(lines.size(), words.size());
  std::map<std::string, std::string> differences;
  std::size_t same = 0;
  for (std::size_t i = 0; i < words.size(); ++i) {
    const std::string ours = lines[i].starts_with('.') ? "" : without_comment(lines[i]);
    same += ours == wanted[i] ? 1 : 0;
    if (ours == wanted[i] || (subject.is_partial && ours.empty()) ||
        is_excused(subject, wanted[i], ours))
      continue;
    const std::string& either = ours.empty() ? wanted[i] : ours;
    differences[either.substr(0, either.find(' '))] =
        fmt::format("{:02x}: '{}' for '{}'", fmt::join(words[i], " "), ours, wanted[i]);
  }
  fmt::print("{} have LLVM's text, or are refused by both\n", same);
  EXPECT_THAT(differences, testing::IsEmpty());
  EXPECT_GT(same, words.size() * 9 / 10);
}

/// As a `--list` file.
std::string instructions_without_raw_operands(meanings::Catalogue& catalogue) {
  std::string names;
  for (const CatalogueEntry& entry : catalogue.entries()) {
    const Record* record = entry.described->instruction->record;
    if (Diagnostics().attempt([&] { codec::encoded_entries(catalogue, {&record, 1}); })) {
      names.append(record->name()).append("\n");
    }
  }
  return names;
}

TEST_P(ShippedMeanings, GiveTheSameTextInACodec) {
  const Subject& subject = GetParam();
  Sample sample(subject);
  const TempFolder folder;
  std::vector<std::string> choice;
  if (subject.is_partial) {
    choice = {"--list", folder.write("list", instructions_without_raw_operands(sample.catalogue))};
  }
  const CodecLibrary library(llvm_checkout() + "/lib/Target/" + sample.path,
                             {"--mattr=" + subject.features}, choice);
  const std::string ours = library.disassemble(std::string(sample.code.begin(), sample.code.end()));
  const std::string wanted = CodeReader(sample.catalogue).disassemble(sample.code);
  const std::vector<std::string_view> our_lines = lines_of(ours);
  const std::vector<std::string_view> wanted_lines = lines_of(wanted);
  ASSERT_EQ(our_lines.size(), wanted_lines.size());
  std::size_t left_out = 0;
  for (std::size_t i = 0; i < our_lines.size(); ++i) {
    if (our_lines[i] == wanted_lines[i]) continue;
    ASSERT_TRUE(subject.is_partial && our_lines[i].starts_with(".byte"))
        << our_lines[i] << " for " << wanted_lines[i];
    ++left_out;
  }
  EXPECT_LT(left_out, our_lines.size() / 2);
  const RunResult exercised = library.run("tests/codec/inputs/exercise.c", {"300000"});
  EXPECT_EQ(exercised.status, 0) << exercised.err;
}

constexpr const char* kStandardRiscv =
    "+m,+a,+q,+c,+v,+h,+zba,+zbb,+zbs,+zbc,+zk,+zks,+zfa,+zfh,+zcb,+zcmop,+zimop,+zicbop,+zicbom,+"
    "zacas,"
    "+zabha,+zicond,+zvkng,+zvksg,+zvbb,+experimental-p,+experimental-zibi,+experimental-zicfiss,+"
    "experimental-zvfbfa";

// The encoding of `stshh` changed after 22.1.0, which is older than Debian's llvm-mc.
// LLVM prints immediates of CORE-V and of `aes64ks1i` that its assembler does not allow.
// LLVM never asks the table that has the conversions between Zhinx and a pair of Zdinx.
INSTANTIATE_TEST_SUITE_P(
    , ShippedMeanings,
    testing::Values(
        Subject{"AArch64", "AArch64", "aarch64", "+all", {"stshh"}},
        Subject{"AArch64v8_2", "AArch64", "aarch64", "+v8.2a", {"stshh"}},
        Subject{"LoongArch", "LoongArch", "loongarch64", "+64bit,+lasx,+lbt,+lvz"},
        Subject{"RV64", "RISCV", "riscv64", std::string(kStandardRiscv) + ",+64bit", {"aes64ks1i"}},
        Subject{"RV32", "RISCV", "riscv32", kStandardRiscv},
        Subject{"RV64Embedded", "RISCV", "riscv64", "+64bit,+zdinx,+zhinx,+zcmp,+zcmt"},
        Subject{"RV32Embedded",
                "RISCV",
                "riscv32",
                "+zdinx,+zhinx,+zcmp,+zclsd",
                {"fcvt.h.d", "fcvt.d.h"}},
        Subject{"RV32E", "RISCV", "riscv32", "+e,+zcmp,+zfinx"},
        Subject{"CoreV",
                "RISCV",
                "riscv32",
                "+xcvalu,+xcvbi,+xcvbitmanip,+xcvelw,+xcvmac,+xcvmem,+xcvsimd",
                {"cv.bitrev", "cv.sll.sci", "cv.sra.sci", "cv.srl.sci"}},
        Subject{"Qualcomm", "RISCV", "riscv32", "+xqci,+xqccmp"},
        Subject{"SiFive", "RISCV", "riscv64",
                "+64bit,+v,+xsfvcp,+xsfmm32a32f,+xsfmm32a8f,+xsfmm32a8i,+xsfvqmaccdod"},
        Subject{"THead", "RISCV", "riscv64",
                "+64bit,+d,+xtheadba,+xtheadbb,+xtheadmemidx,+xtheadmempair,+xtheadfmemidx"},
        Subject{"Andes", "RISCV", "riscv64", "+64bit,+xandesperf"},
        Subject{"Mips", "RISCV", "riscv64", "+64bit,+xmipslsp,+xmipscbop,+xwchc"},
        Subject{"ARM", "ARM", "armv8a", "+armv8.2-a,+fullfp16", {}, true},
        Subject{"Thumb", "ARM", "thumbv8a", "+thumb-mode,+armv8.2-a,+fullfp16", {}, true},
        Subject{"ThumbM", "ARM", "thumbv8.1m.main", "+thumb-mode,+armv8.1-m.main", {}, true}),
    [](const auto& each) { return each.param.name; });

}  // namespace
}  // namespace tablewright::test

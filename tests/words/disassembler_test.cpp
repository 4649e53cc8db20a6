// Gives our bytes to LLVM's disassembler, and counts what comes back. docs/encodings/bytes.md has
// the method and the figures.
#include <absl/strings/str_split.h>
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "explore/words/reading.h"
#include "model/instructions/instruction.h"
#include "model/registers/registers.h"
#include "model/subtarget/features.h"
#include "support/places.h"
#include "support/run.h"
#include "support/word_samples.h"

namespace tablewright::test {
namespace {

constexpr std::size_t kSampleSize = 1000;
/// How often a sample that does not come back is tried with other operands.
constexpr std::size_t kRetries = 200;
constexpr const char* kDisassembler = "llvm-mc-22";

struct Subject {
  std::string name;
  std::string path;
  /// Where one description has two instruction sets, whether this is the one in halfwords.
  std::optional<bool> is_thumb = {};
  std::optional<Endian> endian = {};

  friend std::ostream& operator<<(std::ostream& out, const Subject& it) { return out << it.name; }
};

/// How to run llvm-mc.
struct Invocation {
  std::string triple;
  /// An instruction that goes between samples, since a sample may come back as none or several.
  std::string separator;
  std::string features = {};
  /// Follows each sample, to use up an IT or VPT block that it may open.
  std::string padding = {};
  std::string processor = {};

  auto operator<=>(const Invocation&) const = default;
};

/// Adds what the target's C++ asks for and no description says, such as `d32` for D16 and up.
Invocation setup_for(const Subject& subject, const DecoderEntry& entry,
                     const std::string& features) {
  const auto has = [&](std::string_view name) {
    return (features + ",").find(fmt::format("+{},", name)) != std::string::npos;
  };
  const std::string_view space = entry.decoder_namespace;
  if (subject.name == "ARM") return {"arm", "0xab,0xc4,0xa0,0xe3", features + ",+d32"};
  if (subject.name == "Thumb") {
    const char* coprocessors = ",+cdecp0,+cdecp1,+cdecp2,+cdecp3,+cdecp4,+cdecp5,+cdecp6,+cdecp7";
    const char* floats =
        entry.instruction->name.find("_FPSCR") != std::string::npos ? ",+d32,+vfp2" : ",+d32";
    return {"thumb", "0xab,0xf0,0xcd,0xf8", features + floats + (has("cde") ? coprocessors : ""),
            ",0xc0,0x46,0xc0,0x46,0xc0,0x46,0xc0,0x46"};
  }
  if (subject.name == "AArch64") return {"aarch64", "0xec,0xdd,0x97,0x52", features};
  if (subject.name == "RISCV") {
    return {has("64bit") ? "riscv64" : "riscv32", "0x37,0xf6,0xee,0x0b", features};
  }
  if (subject.name == "PowerPC") {
    return {
        space == "SPE" ? "powerpc" : "powerpc64", "0x61,0x8c,0xbe,0xef",
        features + (space == "SPE" ? ",+spe" : "") + (entry.size == 8 ? ",+prefix-instrs" : "")};
  }
  return {.triple = has("gp64") ? "mips64el" : "mipsel",
          .separator = has("micromips") ? "0x8c,0x51,0xef,0xbe" : "0xef,0xbe,0x8c,0x35",
          .features = features,
          .processor = space == "COP3_" ? "mips2" : ""};
}

bool has_predicate(const Reading& sample, std::string_view name) {
  const std::vector<const Record*> all = sample.instruction->record->get_records("Predicates");
  return std::ranges::count(all, name, &Record::name) > 0;
}

bool is_mips16(const Reading& sample) { return has_predicate(sample, "InMips16Mode"); }

std::string opcode_of(const std::string& result) {
  return result.substr(0, result.find_first_of(">\n "));
}

/// The first instruction that each sample comes back as, with its operands. Empty for none.
std::vector<std::string> disassemble(const Invocation& setup, std::span<const Reading> samples) {
  if (samples.empty() || is_mips16(samples.front()))
    return std::vector<std::string>(samples.size());
  std::string input = fmt::format("[{}]\n", setup.separator);
  for (const Reading& sample : samples) {
    input += fmt::format("[{}{}]\n[{}]\n", bytes_text(sample), setup.padding, setup.separator);
  }
  const RunResult run = TempFolder().run(kDisassembler,
                                         {"--disassemble", "--show-inst", "-triple=" + setup.triple,
                                          "-mattr=" + setup.features, "-mcpu=" + setup.processor},
                                         input);
  const std::vector<std::string> pieces = absl::StrSplit(run.out, "<MCInst #");
  std::vector<std::string> firsts;
  std::string separator;
  for (const std::string& piece : std::span(pieces).subspan(1)) {
    const std::size_t start = piece.find(' ') + 1;
    const std::string text = piece.substr(start, piece.rfind('>') - start + 1);
    if (separator.empty()) separator = text;
    if (text == separator) {
      firsts.emplace_back();
    } else if (firsts.back().empty()) {
      firsts.back() = text;
    }
  }
  EXPECT_EQ(firsts.size(), samples.size() + 1) << setup.features << "\n" << input << run.err;
  firsts.resize(samples.size());
  return firsts;
}

/// Whether no C++ method of the target's stands between its operands and its bits.
bool is_plain(const Reading& sample) {
  const auto names = [](const Record* record, std::string_view method) {
    return record != nullptr && !record->find(method).as_string().value_or("").empty();
  };
  if (names(sample.encoding->source, "DecoderMethod") ||
      names(sample.instruction->record, "PostEncoderMethod")) {
    return false;
  }
  const OperandList& list = *sample.instruction->operands;
  return std::ranges::none_of(list.slots, [&](const OperandSlot& slot) {
    return !slot.encoder.empty() || names(slot.type, "DecoderMethod") ||
           names(list.operands[slot.operand].type, "DecoderMethod");
  });
}

/// Whether the disassembler names each register that we put in, or a tuple that starts with it.
bool has_our_registers(const Reading& sample, const std::string& result) {
  return std::ranges::all_of(sample.fields, [&](const FieldReading& it) {
    if (it.named_register == nullptr) return true;
    const std::string start = fmt::format("Reg:{}", it.named_register->name);
    return result.find(start + ">") != std::string::npos ||
           result.find(start + "_") != std::string::npos;
  });
}

constexpr std::string_view kSame = "same opcode";
constexpr std::string_view kOtherRegisters = "same opcode, with a register under another name";

constexpr std::string_view kUnexplained = "unexplained";

/// Why `sample` came back as `opcode`, which is not its own, and empty if llvm-mc refused it.
std::string_view cause_of(const Target& target, const Reading& sample, const std::string& opcode,
                          std::optional<Endian> endian, bool do_other_operands_work) {
  if (is_mips16(sample)) return "MIPS16, which LLVM does not disassemble";
  if (has_predicate(sample, "InMicroMips")) {
    const std::string_view space = sample.encoding->source->get_string("DecoderNamespace");
    if (!space.starts_with("MicroMips") || space == "MicroMipsDSP") {
      return "in a table that LLVM does not read for microMIPS";
    }
  }
  for (const Reading& rival : first_readings(target, {bytes_text(sample)}, endian)) {
    if (rival.instruction->name == opcode) return "another opcode, which decode lists too";
  }
  if (do_other_operands_work) return "C++ refuses these operands, and takes others";
  if (!opcode.empty() && !sample.encoding->source->get_string("DecoderMethod").empty()) {
    return "its decoder method picks another opcode";
  }
  return kUnexplained;
}

/// The samples with each outcome.
using Tally = std::map<std::string_view, std::vector<std::string>>;

/// Prints it, and gives the share that came back as the same opcode.
double report(const std::string& title, const Tally& tally) {
  std::size_t all = 0;
  std::size_t same = 0;
  std::string lines;
  for (const auto& [outcome, samples] : tally) {
    all += samples.size();
    if (outcome.starts_with(kSame)) same += samples.size();
    lines += fmt::format("  {:4} {}\n", samples.size(), outcome);
    if (outcome != kSame) lines += fmt::format("         {}\n", fmt::join(samples, "\n         "));
  }
  const double share = static_cast<double>(same) / static_cast<double>(all);
  fmt::print("{}: {} of {}, {:.1f}%\n{}", title, same, all, 100 * share, lines);
  return share;
}

/// The sample, by the way of running llvm-mc that each of its members needs.
std::map<Invocation, std::vector<const DecoderEntry*>> choose_sample(const Subject& subject,
                                                                     const LoadedTarget& loaded,
                                                                     Sampler& sampler) {
  const Target& target = loaded.target;
  std::vector<const DecoderEntry*> entries = loaded.entries();
  const ByteOrders orders(target, subject.endian);
  std::erase_if(entries, [&](const DecoderEntry* it) {
    const bool is_thumb = orders.of(*it->instruction->record, 4).layout.is_halfword_pair();
    return subject.is_thumb.value_or(is_thumb) != is_thumb;
  });
  const auto& features = target.part<Features>();
  std::map<Invocation, std::vector<const DecoderEntry*>> batches;
  for (const DecoderEntry* entry : sampler.choose(entries, kSampleSize)) {
    const FeatureSet needed =
        features.satisfy(features.requirement_of(*entry->encoding.source)).value_or(FeatureSet());
    std::vector<std::string> names;
    for (const Feature& feature : features.all()) {
      if (needed.test(feature.id)) names.push_back(fmt::format("+{}", feature.name));
    }
    batches[setup_for(subject, *entry, fmt::to_string(fmt::join(names, ",")))].push_back(entry);
  }
  return batches;
}

/// Each entry's sample and its outcome, from at most two runs of llvm-mc.
std::vector<std::pair<Reading, std::string_view>> try_batch(
    const Target& target, const Invocation& setup, std::span<const DecoderEntry* const> entries,
    std::optional<Endian> endian, Sampler& sampler) {
  std::vector<Reading> samples;
  for (const DecoderEntry* entry : entries) samples.push_back(sampler.encode_any(*entry, endian));
  const std::vector<std::string> results = disassemble(setup, samples);

  std::vector<Reading> retries;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    if (opcode_of(results[i]) == samples[i].instruction->name) continue;
    std::generate_n(std::back_inserter(retries), kRetries,
                    [&] { return sampler.encode_any(*entries[i], endian); });
  }
  const std::vector<std::string> retried = disassemble(setup, retries);
  std::set<const Encoding*> came_back;
  for (std::size_t i = 0; i < retries.size(); ++i) {
    if (opcode_of(retried[i]) == retries[i].instruction->name)
      came_back.insert(retries[i].encoding);
  }

  std::vector<std::pair<Reading, std::string_view>> outcomes;
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const Reading& sample = samples[i];
    const std::string opcode = opcode_of(results[i]);
    if (opcode == sample.instruction->name) {
      outcomes.emplace_back(sample,
                            has_our_registers(sample, results[i]) ? kSame : kOtherRegisters);
    } else {
      outcomes.emplace_back(
          sample, cause_of(target, sample, opcode, endian, came_back.contains(sample.encoding)));
    }
  }
  return outcomes;
}

class Disassembler : public testing::TestWithParam<Subject> {};

TEST_P(Disassembler, GivesBackTheOpcode) {
  if (llvm_checkout().empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
  if (TempFolder().run("sh", {"-c", fmt::format("command -v {}", kDisassembler)}).status != 0) {
    GTEST_SKIP() << kDisassembler << " is not installed";
  }
  const Subject& subject = GetParam();
  const LoadedTarget loaded = LoadedTarget::from_checkout(subject.path);
  Sampler sampler(loaded.target);
  Tally plain;
  Tally custom;
  for (const auto& batch : choose_sample(subject, loaded, sampler)) {
    for (const auto& [sample, outcome] :
         try_batch(loaded.target, batch.first, batch.second, subject.endian, sampler)) {
      const std::string text = fmt::format("{} [{}]", sample.instruction->name, bytes_text(sample));
      EXPECT_NE(outcome, kUnexplained) << text;
      (is_plain(sample) ? plain : custom)[outcome].push_back(text);
    }
  }
  EXPECT_GE(report(subject.name + ", with no C++ method", plain), 0.9);
  report(subject.name + ", with a C++ method", custom);
}

// MIPS is little-endian here, since only then does the order of microMIPS's halfwords show.
INSTANTIATE_TEST_SUITE_P(, Disassembler,
                         testing::Values(Subject{"ARM", "ARM/ARM.td", false},
                                         Subject{"Thumb", "ARM/ARM.td", true},
                                         Subject{"AArch64", "AArch64/AArch64.td"},
                                         Subject{"RISCV", "RISCV/RISCV.td"},
                                         Subject{"PowerPC", "PowerPC/PPC.td"},
                                         Subject{"MIPS", "Mips/Mips.td", {}, Endian::kLittle}),
                         [](const auto& each) { return each.param.name; });

}  // namespace
}  // namespace tablewright::test

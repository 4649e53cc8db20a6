// The C++, C and Rust that `encodings` writes must compute what `decode` and `encode` do.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <random>

#include "base/text.h"
#include "emit/encodings/plan.h"
#include "meanings/plover.h"
#include "support/text.h"
#include "support/word_samples.h"

namespace tablewright::test {
namespace {

constexpr unsigned kWordCount = 64;

/// A field, by the names that the generated code has for it.
struct Probe {
  std::string instruction;
  std::string name;
  const PlannedField* field;
};

EncodingsPlan plan_for(const Target& target, const std::vector<std::string>& names) {
  Diagnostics diagnostics;
  return plan_encodings(target, names, {}, diagnostics);
}

/// One for each meaning.
std::vector<Probe> probes_of(const EncodingsPlan& plan) {
  std::map<std::size_t, Probe> by_meaning;
  for (const PlannedInstruction& instruction : plan.instructions) {
    const auto add = [&](const PlannedField& field) {
      std::string name = field.name;
      std::ranges::replace(name, '.', '_');
      if (field.meaning) by_meaning.try_emplace(*field.meaning, instruction.label(), name, &field);
    };
    for (const PlannedField& field : instruction.fields) {
      add(field);
      std::ranges::for_each(field.parts, add);
    }
  }
  std::vector<Probe> probes;
  for (const auto& [number, probe] : by_meaning) probes.push_back(probe);
  return probes;
}

/// For each word: its value if it has one, and then the word before it with that value, or one
/// more.
std::string expected_lines(const EncodingsPlan& plan, const PlannedField& field,
                           std::span<const std::uint32_t> words) {
  const PlannedMeaning& meaning = plan.field_meanings[field.meaning.value_or(0)];
  const auto value_in = [&](std::uint64_t word) {
    const bool is_valid = plan.formulas.evaluate(meaning.is_valid, &word) != 0;
    return is_valid ? std::optional(plan.formulas.evaluate(meaning.value, &word)) : std::nullopt;
  };
  std::string lines;
  for (std::size_t i = 1; i < words.size(); ++i) {
    const std::int64_t value = value_in(words[i]).value_or(-7);
    const auto wanted = static_cast<std::int64_t>(value + i % 2);
    WideWord word(64, words[i - 1]);
    const std::int64_t bits =
        plan.formulas.evaluate(meaning.bits_for_argument, word.limbs().data(), wanted);
    pack_field({.runs = field.runs}, WideWord(64, bits), word);
    lines += fmt::format("{} {}\n", value, value_in(word.limb(0)) == wanted ? word.limb(0) : 7);
  }
  return lines;
}

struct Program {
  std::string (*print)(const EncodingsPlan&);
  std::string file;
  /// Formats: of a target, an instruction and a field; and of a target, fields and words.
  std::string_view field;
  std::string_view main;
  std::vector<std::string> build;
};

std::vector<Program> programs() {
  return {{print_cpp,
           "main.cpp",
           "{1}_encodings::{2}::{3}",
           R"(#include <cstdio>
int main() {{
  const std::uint64_t words[] = {{{3}}};
  for (const auto& field : {{{2}}}) {{
    for (unsigned i = 1; i < std::size(words); ++i) {{
      const auto word = static_cast<{1}_encodings::Word>(words[i]), last = static_cast<{1}_encodings::Word>(words[i - 1]);
      const long long value = field.is_valid(word) ? field.decode(word) : -7;
      std::printf("%lld %llu\n", value, field.encode(last, static_cast<long long>(0ull + i % 2 + static_cast<std::uint64_t>(value))).value_or(7) + 0ull);
    }}
  }}
}})",
           {cxx_compiler(), "-std=c++17", "-include", "array", "-Wall", "-Wextra", "-Wconversion",
            "-Werror"}},
          {print_c,
           "main.c",
           "{0}_{2}_{3}",
           R"(#include <stdio.h>
int main(void) {{
  const {0}_Word words[] = {{{3}}};
  const {0}_Field fields[] = {{{2}}};
  for (unsigned f = 0; f < sizeof fields / sizeof *fields; ++f) {{
    for (unsigned i = 1; i < sizeof words / sizeof *words; ++i) {{
      const long long value = {0}_is_valid(fields[f], words[i]) ? {0}_decode(fields[f], words[i]) : -7;
      {0}_Word word = words[i - 1];
      const bool fits = {0}_encode(fields[f], &word, (long long)((uint64_t)value + i % 2));
      printf("%lld %llu\n", value, fits ? word + 0ull : 7);
    }}
  }}
}})",
           {"gcc", "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Wconversion", "-Werror",
            "-fsanitize=undefined", "-fno-sanitize-recover=all"}},
          {print_rust,
           "main.rs",
           "{1}_encodings::{2}::{3}",
           R"(fn main() {{
  let words = [{3}];
  for field in [{2}] {{
    for i in 1..words.len() {{
      let value = if field.is_valid(words[i]) {{ field.decode(words[i]) }} else {{ -7 }};
      println!("{{}} {{}}", value, field.encode(words[i - 1], value.wrapping_add(i as i64 % 2)).unwrap_or(7));
    }}
  }}
}})",
           {"rustc", "--edition=2021", "-D", "warnings"}}};
}

void expect_languages_to_agree(const Target& target) {
  std::vector<std::string> names;
  for (const Probe& probe : probes_of(plan_for(target, {"*"}))) names.push_back(probe.instruction);
  const EncodingsPlan plan = plan_for(target, names);
  const std::vector<Probe> probes = probes_of(plan);
  ASSERT_GT(probes.size(), 10);

  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  std::vector<std::uint32_t> words{0, 0, UINT32_MAX};
  while (words.size() < kWordCount)
    words.push_back(random() & (words.size() % 3 == 0 ? random() : UINT32_MAX));
  std::string expected;
  for (const Probe& probe : probes) expected += expected_lines(plan, *probe.field, words);

  const TempFolder folder;
  const std::string lower = lower_case(plan.target);
  for (Program& program : programs()) {
    std::vector<std::string> fields;
    fields.reserve(probes.size());
    for (const Probe& it : probes) {
      fields.push_back(
          fmt::format(fmt::runtime(program.field), plan.target, lower, it.instruction, it.name));
    }
    folder.write(program.file, program.print(plan) +
                                   fmt::format(fmt::runtime(program.main), plan.target, lower,
                                               fmt::join(fields, ", "), fmt::join(words, ", ")));
    program.build.insert(program.build.end(), {program.file, "-o", "program"});
    const RunResult built =
        folder.run(program.build.front(), {program.build.begin() + 1, program.build.end()});
    ASSERT_EQ(built.status, 0) << built.err.substr(0, 4000);
    EXPECT_EQ(first_difference(expected, folder.run(folder.path("program"), {}).out), "")
        << program.file;
  }
}

TEST(GeneratedMeanings, AgreeInEachLanguage) {
  expect_languages_to_agree(
      LoadedTarget("Plover.td", {plover_folder()}, Description::Meanings::kRead).target);
}

TEST(GeneratedMeanings, AgreeForLlvmsTargets) {
  if (llvm_checkout().empty()) GTEST_SKIP() << "LLVM_CHECKOUT is not set";
  for (const char* path :
       {"AArch64/AArch64.td", "ARM/ARM.td", "LoongArch/LoongArch.td", "RISCV/RISCV.td"}) {
    SCOPED_TRACE(path);
    expect_languages_to_agree(
        LoadedTarget::from_checkout(path, Description::Meanings::kRead).target);
  }
}

}  // namespace
}  // namespace tablewright::test

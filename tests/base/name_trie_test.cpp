#include "base/name_trie.h"

#include <absl/strings/str_replace.h>
#include <gtest/gtest.h>
#include <regex.h>

#include <array>
#include <random>

#include "base/diagnostics.h"

namespace tablewright::test {
namespace {

std::string random_pattern(std::mt19937& random, unsigned depth) {
  const auto one_of = [&](std::initializer_list<const char*> all) {
    return all.begin()[random() % all.size()];
  };
  std::string pattern;
  for (auto atoms = 1 + random() % 3; atoms > 0; --atoms) {
    if (depth > 0 && random() % 3 == 0) {
      pattern += "(" + random_pattern(random, depth - 1);
      pattern += "|" + random_pattern(random, depth - 1) + ")";
    } else {
      pattern += one_of({"a", "b", "1", ".", "[ab]", "[^a]", "[0-9]", "[[:alpha:]]"});
    }
    pattern += one_of({"", "", "", "", "?", "*", "+", "{2}", "{0,2}", "{2,}"});
  }
  return pattern;
}

std::vector<unsigned> posix_matches(const std::string& pattern,
                                    std::span<const std::string> texts) {
  regex_t regex;
  EXPECT_EQ(regcomp(&regex, pattern.c_str(), REG_EXTENDED | REG_NOSUB), 0) << pattern;
  std::vector<unsigned> found;
  for (unsigned i = 0; i < texts.size(); ++i) {
    if (regexec(&regex, texts[i].c_str(), 0, nullptr, 0) == 0) found.push_back(i);
  }
  regfree(&regex);
  return found;
}

TEST(NameTrie, AgreesWithPosix) {
  std::vector<std::string> texts{"a", "b", "1"};
  for (std::size_t i = 0; texts[i].size() < 4; ++i) {
    for (const char letter : {'1', 'b', 'a'}) texts.push_back(texts[i] + letter);
  }
  const std::vector<std::string_view> names(texts.begin(), texts.end());
  const NameTrie trie(names);
  std::mt19937 random(4);  // NOLINT(bugprone-random-generator-seed)
  for (int round = 0; round < 400; ++round) {
    const std::string pattern = random_pattern(random, 1) + (round % 2 == 0 ? "$" : "");
    ASSERT_EQ(trie.starting_with(pattern, Location::kNowhere), posix_matches("^" + pattern, texts))
        << pattern;
    ASSERT_EQ(trie.containing(pattern, Location::kNowhere), posix_matches(pattern, texts))
        << pattern;
  }
}

// The C library spells them \< and \>.
TEST(NameTrie, FindsTheEndsOfWords) {
  std::vector<std::string> texts{""};
  for (std::size_t i = 0; texts[i].size() < 4; ++i) {
    for (const char letter : {'a', '_', '.'}) texts.push_back(texts[i] + letter);
  }
  const std::vector<std::string_view> names(texts.begin(), texts.end());
  const NameTrie trie(names);
  constexpr std::array kParts{"<", ">", "<",   ">",  "^",     "$",
                              "a", ".", "[.]", "a*", "(<|_)", "(a|>)"};
  std::mt19937 random(5);  // NOLINT(bugprone-random-generator-seed)
  for (int round = 0; round < 600; ++round) {
    std::string shape;
    for (auto parts = 1 + random() % 4; parts > 0; --parts)
      shape += kParts[random() % kParts.size()];
    const std::string own = absl::StrReplaceAll(shape, {{"<", "[[:<:]]"}, {">", "[[:>:]]"}});
    const std::string posix = absl::StrReplaceAll(shape, {{"<", "\\<"}, {">", "\\>"}});
    ASSERT_EQ(trie.containing(own, Location::kNowhere), posix_matches(posix, texts)) << own;
    ASSERT_EQ(trie.starting_with(own, Location::kNowhere), posix_matches("^" + posix, texts))
        << own;
  }
}

TEST(NameTrie, AnchorsEveryAlternativeAtTheStart) {
  const std::vector<std::string_view> names{"Odd", "ZNeg", "Neg"};
  EXPECT_EQ(NameTrie(names).starting_with("^Odd|Neg", Location::kNowhere), (std::vector{0U, 2U}));
}

TEST(NameTrie, RefusesWhatItCannotMatch) {
  const std::vector<std::string_view> names{"a"};
  const NameTrie trie(names);
  for (const char* pattern :
       {"(a",       "a)",      "[a",      "[b-a]",    "[[:odd:]]",
        "[[:alpha", "[[.a.]]", "*a",      "a**",      "(a|)",
        "a{2,1}",   "a{256}",  "a\\",     "(a)\\1",   "(((a?){255}){255}){255}",
        "^*a",      "{1}a",    "a{1}{2}", "[a[:<:]]", "[^[:>:]]",
        "[A-[.a.]]"}) {
    EXPECT_THROW(trie.starting_with(pattern, Location::kNowhere), Failure) << pattern;
  }
}

}  // namespace
}  // namespace tablewright::test

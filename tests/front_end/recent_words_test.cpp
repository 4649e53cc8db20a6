#include "syntax/recent_words.h"

#include <gtest/gtest.h>

#include <random>
#include <string>

namespace tablewright::test {
namespace {

// Two letters make many words that differ in one place or only in length, and far more words than
// there are places for. Some are too long to keep, and some stand at the very end of the text.
TEST(RecentWords, GiveWhatTheSymbolTableGives) {
  std::mt19937 random(1);  // NOLINT(bugprone-random-generator-seed): a failure must repeat.
  std::string text;
  while (text.size() < 3000) text += random() % 8 == 0 ? 'b' : 'a';
  const char* end = text.data() + text.size();

  SymbolTable symbols;
  RecentWords recent;
  for (std::size_t start = 0; start < text.size(); ++start) {
    for (std::size_t length = 1; length <= 30; ++length) {
      const std::string_view word = std::string_view(text).substr(start, length);
      const Symbol symbol = recent.intern(symbols, word, end);
      ASSERT_EQ(symbols[symbol], word);
      ASSERT_EQ(symbol, symbols.find(word));
    }
  }
}

}  // namespace
}  // namespace tablewright::test

#include "cli/gen/shell_words.h"

#include "base/diagnostics.h"

namespace tablewright {
namespace {

constexpr std::string_view kBlanks = " \t";

/// Adds what the quote at `open` encloses, and gives the place of the one that closes it.
std::size_t add_quoted(std::string_view line, std::size_t open, Location start, std::string& word) {
  constexpr std::string_view kEscapable = "$`\"\\";
  for (std::size_t at = open + 1; at < line.size(); ++at) {
    if (line[at] == line[open]) return at;
    const bool escapes =
        line[open] == '"' && line[at] == '\\' && line.find_first_of(kEscapable, at + 1) == at + 1;
    word += line[escapes ? ++at : at];
  }
  fail(start + open, "open-quote", "this quote is not closed on its line");
}

}  // namespace

std::vector<std::string> shell_words(std::string_view line, Location start) {
  std::vector<std::string> words;
  for (std::size_t at = line.find_first_not_of(kBlanks); at < line.size() && line[at] != '#';
       at = line.find_first_not_of(kBlanks, at)) {
    std::string& word = words.emplace_back();
    for (; at < line.size() && kBlanks.find(line[at]) == std::string_view::npos; ++at) {
      if (line[at] == '"' || line[at] == '\'') {
        at = add_quoted(line, at, start, word);
      } else if (line[at] != '\\') {
        word += line[at];
      } else if (at + 1 < line.size()) {
        word += line[++at];
      } else {
        fail(start + at, "continued-line", "a job cannot go on on the next line");
      }
    }
  }
  return words;
}

}  // namespace tablewright

#include "cli/response_files.h"

#include <absl/strings/ascii.h>

#include <system_error>

#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/source_files.h"

namespace tablewright {
namespace {

class Expander {
 public:
  void add(std::span<const std::string> words) {
    for (const std::string& word : words) {
      if (word.starts_with('@')) {
        add_file(word.substr(1));
      } else {
        words_.push_back(word);
      }
    }
  }

  std::vector<std::string> take() { return std::move(words_); }

 private:
  void add_file(const std::string& path) {
    if (++depth_ > limits::kIncludeDepth) {
      fail(Location::kNowhere, "response-file-cycle",
           "response files are nested more than {} deep; does '{}' name itself?",
           limits::kIncludeDepth, path);
    }
    try {
      add(split_words(files_.open(path).text));
    } catch (const std::system_error& cause) {
      if (cause.code() != std::errc::no_such_file_or_directory) {
        fail(Location::kNowhere, "unreadable-file", "cannot read the response file '{}': {}", path,
             cause.code().message());
      }
      words_.push_back('@' + path);
    }
    --depth_;
  }

  SourceFiles files_;
  std::vector<std::string> words_;
  std::size_t depth_ = 0;
};

}  // namespace

std::vector<std::string> split_words(std::string_view text) {
  std::vector<std::string> words;
  bool in_word = false;
  char open_quote = '\0';
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char next = text[i];
    const bool separates = open_quote == '\0' && absl::ascii_isspace(next);
    if (!separates && !in_word) words.emplace_back();
    in_word = !separates;
    if (separates) continue;
    if (next == '\\' && i + 1 < text.size()) {
      words.back() += text[++i];
    } else if (open_quote == '\0' && (next == '"' || next == '\'')) {
      open_quote = next;
    } else if (next == open_quote) {
      open_quote = '\0';
    } else {
      words.back() += next;
    }
  }
  return words;
}

std::vector<std::string> expand_response_files(std::span<const std::string> arguments) {
  Expander expander;
  expander.add(arguments);
  return expander.take();
}

}  // namespace tablewright

#include "cli/common/response_files.h"

#include <filesystem>
#include <system_error>

#include "base/diagnostics.h"
#include "base/limits.h"
#include "base/system/files.h"
#include "base/utf8.h"
#include "cli/common/outputs.h"

namespace tablewright {
namespace {

/// As in LLVM's tools, a byte-order mark may announce UTF-16, which MSBuild writes.
std::string as_utf8(const std::string& bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) return bytes.substr(3);
  const bool is_big_endian = bytes.starts_with("\xFE\xFF");
  const bool is_utf32 = bytes.starts_with(std::string_view("\xFF\xFE\0\0", 4));
  if (!is_big_endian && (is_utf32 || !bytes.starts_with("\xFF\xFE"))) {
    refuse_wide_text(bytes);
    return bytes;
  }
  if (bytes.size() % 2 != 0) {
    throw std::system_error(std::make_error_code(std::errc::illegal_byte_sequence));
  }
  const auto byte = [&](std::size_t at) { return static_cast<unsigned char>(bytes[at]); };
  std::u16string units;
  for (std::size_t at = 2; at < bytes.size(); at += 2) {
    units += static_cast<char16_t>(byte(at + !is_big_endian) << 8 | byte(at + is_big_endian));
  }
  return std::filesystem::path(units).string();
}

class Expander {
 public:
  explicit Expander(FileLedger& ledger) : ledger_(ledger) {}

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
      const std::string text = read_file(path, limits::kFileBytes);
      ledger_.reads(path);
      add(split_words(as_utf8(text)));
    } catch (const std::system_error& cause) {
      if (cause.code() != std::errc::no_such_file_or_directory) {
        fail(Location::kNowhere, "unreadable-file", "cannot read the response file '{}': {}", path,
             cause.code().message());
      }
      words_.push_back('@' + path);
    }
    --depth_;
  }

  FileLedger& ledger_;
  std::vector<std::string> words_;
  std::size_t depth_ = 0;
};

}  // namespace

std::vector<std::string> split_words(std::string_view text) {
  constexpr std::string_view kSeparators = " \t\r\n";
  std::vector<std::string> words(1);
  char open_quote = '\0';
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char next = text[i];
    if (open_quote == '\0' && kSeparators.find(next) != std::string_view::npos) {
      if (!words.back().empty()) words.emplace_back();
    } else if (next == '\\' && i + 1 < text.size()) {
      words.back() += text[++i];
    } else if (open_quote == '\0' && (next == '"' || next == '\'')) {
      open_quote = next;
    } else if (next == open_quote) {
      open_quote = '\0';
    } else {
      words.back() += next;
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

std::vector<std::string> expand_response_files(std::span<const std::string> arguments,
                                               FileLedger& ledger) {
  Expander expander(ledger);
  expander.add(arguments);
  return expander.take();
}

}  // namespace tablewright

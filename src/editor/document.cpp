#include "editor/document.h"

#include <absl/strings/str_replace.h>

#include <algorithm>

#include "base/utf8.h"
#include "syntax/lexer.h"

namespace tablewright::editor {
namespace {

unsigned take_units(std::string_view& text) { return take_character(text).code > 0xFFFF ? 2 : 1; }

}  // namespace

unsigned utf16_length(std::string_view text) {
  unsigned length = 0;
  while (!text.empty()) length += take_units(text);
  return length;
}

Span word_around(std::string_view text, std::size_t offset) {
  Span word{offset, offset};
  while (word.begin > 0 && is_name_character(text[word.begin - 1])) --word.begin;
  while (word.end < text.size() && is_name_character(text[word.end])) ++word.end;
  return word;
}

Document::Document(std::string_view text) : text_(text), line_starts_{0} {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  if (text_.starts_with(kByteOrderMark)) text_.replace(0, kByteOrderMark.size(), " ");
  if (text_.find('\r') != std::string::npos)
    absl::StrReplaceAll({{"\r\n", "\n"}, {"\r", "\n"}}, &text_);
  for (std::size_t end = 0; (end = text_.find('\n', end)) != std::string::npos;)
    line_starts_.push_back(++end);
}

Document Document::edited(const Range& range, std::string_view replacement) const {
  const std::size_t begin = offset_of(range.start);
  const std::size_t end = std::max(begin, offset_of(range.end));
  return Document(std::string(text_).replace(begin, end - begin, replacement));
}

std::size_t Document::offset_of(Point point) const {
  if (point.line >= line_starts_.size()) return text_.size();
  std::string_view rest = std::string_view(text_).substr(line_starts_[point.line]);
  for (unsigned units = 0; units < point.character && !rest.empty() && rest.front() != '\n';) {
    units += take_units(rest);
  }
  return text_.size() - rest.size();
}

Point Document::point_of(std::size_t offset) const {
  const auto line = std::ranges::upper_bound(line_starts_, offset) - 1;
  return {static_cast<unsigned>(line - line_starts_.begin()),
          utf16_length(text_of({*line, offset}))};
}

Drift::Drift(std::string_view before, std::string_view after)
    : before_(before.size()),
      after_(after.size()),
      prefix_(std::ranges::mismatch(before, after).in1 - before.begin()),
      suffix_(std::mismatch(before.rbegin(), before.rend() - prefix_, after.rbegin(),
                            after.rend() - prefix_)
                  .first -
              before.rbegin()) {}

std::optional<std::size_t> Drift::carry(std::size_t offset, std::size_t from,
                                        std::size_t to) const {
  if (offset + suffix_ >= from) return offset + to - from;
  return offset <= prefix_ ? std::optional(offset) : std::nullopt;
}

}  // namespace tablewright::editor

#include "base/code_writer.h"

#include <fmt/format.h>

#include <algorithm>

#include "base/system/memory.h"

namespace tablewright {

void CodeWriter::line(std::string_view text) {
  if (text.empty()) return raw("\n");
  add_line(text);
}

void CodeWriter::format_line(fmt::string_view format, fmt::format_args arguments) {
  fmt::memory_buffer text;
  fmt::vformat_to(fmt::appender(text), format, arguments);
  add_line({text.data(), text.size()});
}

void CodeWriter::add_line(std::string_view text) {
  const std::size_t indentation = std::size_t{2} * depth_;
  make_room(indentation + text.size() + 1);
  text_.append(indentation, ' ').append(text) += '\n';
}

// Doubling would copy a long text several times, and touch twice its memory. Room that is never
// written to costs only addresses.
void CodeWriter::grow(std::size_t size) {
  constexpr std::size_t kLong = std::size_t{256} << 10;
  constexpr std::size_t kAmple = std::size_t{64} << 20;
  std::size_t capacity = std::max(size, 2 * text_.capacity());
  if (capacity > kLong && capacity < kAmple) {
    const MemoryLimits limits = memory_limits();
    if (std::min(limits.addresses, limits.data) == MemoryLimits::kNone) capacity = kAmple;
  }
  text_.reserve(capacity);
}

void CodeWriter::open(std::string_view head) {
  add_line(head.empty() ? "{" : std::string(head) + " {");
  indent();
}

void CodeWriter::close(std::string_view tail) {
  outdent();
  line(tail);
}

void CodeWriter::lines(std::string_view text) {
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    line(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
}

void CodeWriter::comment(std::string_view text) {
  for (std::size_t start = 0, end = 0; start <= text.size(); start = end + 1) {
    end = std::min(text.find('\n', start), text.size());
    std::string part = start == end ? "//" : "// ";
    append_comment_text(part, text.substr(start, end - start));
    line(part);
  }
}

void CodeWriter::directive(std::string_view text) {
  raw(text);
  raw("\n");
}

std::string comment_text(std::string_view text) {
  std::string safe;
  append_comment_text(safe, text);
  return safe;
}

void append_comment_text(std::string& line, std::string_view text) {
  const auto is_blank = [](unsigned char byte) { return byte <= ' '; };
  while (!text.empty() && is_blank(text.back())) text.remove_suffix(1);
  line += text;
  std::replace_if(line.end() - std::ssize(text), line.end(), is_blank, ' ');
  // A backslash, or the trigraph for one, would join the next line to the comment.
  if (text.ends_with('\\') || text.ends_with("?\?/")) line += '.';
}

}  // namespace tablewright

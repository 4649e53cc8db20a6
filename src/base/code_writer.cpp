#include "base/code_writer.h"

#include <absl/strings/str_split.h>

#include <algorithm>

namespace tablewright {

void CodeWriter::line(std::string_view text) {
  if (!text.empty()) start_line();
  text_.append(text) += '\n';
}

void CodeWriter::open(std::string_view head) {
  start_line();
  text_.append(head).append(head.empty() ? "{\n" : " {\n");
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
  for (const std::string& part :
       std::vector<std::string>(absl::StrSplit(std::string(text), '\n'))) {
    line(part.empty() ? "//" : "// " + comment_text(part));
  }
}

void CodeWriter::directive(std::string_view text) { text_.append(text) += '\n'; }

std::string comment_text(std::string_view text) {
  std::string safe(text);
  std::ranges::replace_if(safe, [](unsigned char byte) { return byte < ' '; }, ' ');
  safe.erase(safe.find_last_not_of(' ') + 1);
  // A backslash, or the trigraph for one, would join the next line to the comment.
  if (safe.ends_with('\\') || safe.ends_with("?\?/")) safe += '.';
  return safe;
}

}  // namespace tablewright

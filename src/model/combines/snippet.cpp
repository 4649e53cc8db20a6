#include "model/combines/snippet.h"

#include "base/text.h"
#include "model/combines/complaints.h"

namespace tablewright::combines {

Snippet read_snippet(std::string_view code, const Record& owner, Diagnostics& diagnostics) {
  Snippet snippet{trimmed(code), {{}}};
  for (std::string_view rest = snippet.source; !rest.empty();) {
    std::string& text = snippet.pieces.back().text;
    std::size_t used = 1;
    if (rest.starts_with("\\$") || rest.starts_with("\\\\")) {
      text += rest[1];
      used = 2;
    } else if (rest.starts_with("${")) {
      const std::size_t end = std::min(rest.find('}'), rest.size());
      const std::string_view variable = rest.substr(2, end - 2);
      if (variable.empty()) refuse(owner, "unknown-variable", "'${{}}' in C++ code needs a name");
      if (end == rest.size()) {
        diagnostics.report(
            caution(owner, "unclosed-variable", "'${{{}' lacks its closing brace", variable));
      }
      snippet.pieces.back().variable = variable;
      snippet.pieces.emplace_back();
      used = std::min(end + 1, rest.size());
    } else {
      if (rest.front() == '$') {
        diagnostics.report(
            caution(owner, "stray-dollar",
                    R"(a lone '$' stays in the C++ code; write '${{name}}' or '\$')"));
      }
      text += rest.front();
    }
    rest.remove_prefix(used);
  }
  return snippet;
}

}  // namespace tablewright::combines

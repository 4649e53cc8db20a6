#include "support/cpp_text.h"

#include <algorithm>
#include <cctype>

namespace tablewright::test {
namespace {

std::size_t length_through(std::string_view code, std::string_view end) {
  return std::min(code.find(end, 2), code.size() - end.size()) + end.size();
}

std::size_t literal_length(std::string_view code) {
  std::size_t at = 1;
  while (at < code.size() && code[at] != code.front()) at += code[at] == '\\' ? 2 : 1;
  return std::min(at + 1, code.size());
}

}  // namespace

std::string significant_cpp(std::string_view code) {
  std::string kept;
  while (!code.empty()) {
    std::size_t length = 1;
    if (code.starts_with("//")) {
      length = length_through(code, "\n");
    } else if (code.starts_with("/*")) {
      length = length_through(code, "*/");
    } else if (code.front() == '"' || code.front() == '\'') {
      length = literal_length(code);
      if (!kept.ends_with("llvm_unreachable(")) kept += code.substr(0, length);
    } else if (std::isspace(static_cast<unsigned char>(code.front())) == 0) {
      kept += code.front();
      if (code.front() == ';') kept += '\n';
    }
    code.remove_prefix(length);
  }
  return kept;
}

}  // namespace tablewright::test

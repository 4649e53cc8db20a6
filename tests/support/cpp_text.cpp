#include "support/cpp_text.h"

#include <algorithm>
#include <cctype>
#include <vector>

#include "base/files.h"
#include "support/places.h"
#include "support/text.h"

namespace tablewright::test {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

/// The routines whose logic is the same for every description, so that each generator has its own.
std::vector<std::string> fixed_routines() {
  std::vector<std::string> names{"decodeInstruction", "verifyInstructionPredicates",
                                 "omposeSubRegIndexLaneMaskImpl"};
  const std::string further = read_file(project_root() + "/tests/own-routines.txt");
  for (const std::string_view line : lines_of(further)) {
    if (!line.empty() && !line.starts_with('#')) names.emplace_back(line.substr(0, line.find(' ')));
  }
  return names;
}

std::size_t length_through(std::string_view code, std::string_view end) {
  return std::min(code.find(end, 2), code.size() - end.size()) + end.size();
}

bool starts_literal(std::string_view code) { return code.front() == '"' || code.front() == '\''; }

std::size_t literal_length(std::string_view code) {
  std::size_t at = 1;
  while (at < code.size() && code[at] != code.front()) at += code[at] == '\\' ? 2 : 1;
  return std::min(at + 1, code.size());
}

std::string without_layout_and_messages(std::string_view code) {
  std::string kept;
  while (!code.empty()) {
    std::size_t length = 1;
    if (code.starts_with("//")) {
      length = length_through(code, "\n");
    } else if (code.starts_with("/*")) {
      length = length_through(code, "*/");
    } else if (starts_literal(code)) {
      length = literal_length(code);
      const bool is_message = kept.ends_with("llvm_unreachable(") || kept.ends_with("&&");
      if (!is_message) kept += code.substr(0, length);
    } else if (std::isspace(static_cast<unsigned char>(code.front())) == 0) {
      kept += code.front();
      if (code.front() == ';') kept += '\n';
    }
    code.remove_prefix(length);
  }
  return kept;
}

/// The offset of the brace that closes the block in which `code` starts.
std::size_t block_length(std::string_view code) {
  std::size_t at = 0;
  for (int depth = 1; at < code.size();
       at += starts_literal(code.substr(at)) ? literal_length(code.substr(at)) : 1) {
    depth += static_cast<int>(code[at] == '{') - static_cast<int>(code[at] == '}');
    if (depth == 0) break;
  }
  return at;
}

/// The initialisers of the arrays that a body defines.
std::string tables_in(std::string_view body) {
  std::string tables;
  for (const std::string_view statement : lines_of(body)) {
    const std::size_t end = statement.find("]=");
    if (end == kNone) continue;
    const std::size_t start = statement.find_last_not_of("0123456789", end - 1);
    if (statement[start] == '[') tables.append(statement.substr(start)) += '\n';
  }
  return tables;
}

/// The offset of what ends a list of parameters, whose types may have parentheses of their own.
std::size_t end_of_parameters(std::string_view code, std::size_t start) {
  std::size_t at = code.find_first_of("(){};", start);
  for (int depth = 0; at != kNone && (code[at] == '(' || (code[at] == ')' && depth > 0));) {
    depth += code[at] == '(' ? 1 : -1;
    at = code.find_first_of("(){};", at + 1);
  }
  return at;
}

void drop_bodies(const std::string& routine, std::string& code) {
  const std::string head = routine + '(';
  for (std::size_t at = code.find(head); at != kNone; at = code.find(head, at + 1)) {
    const std::size_t parameters_end = end_of_parameters(code, at + head.size());
    if (parameters_end == kNone) return;
    const std::string_view rest = std::string_view(code).substr(parameters_end);
    if (!rest.starts_with("){") && !rest.starts_with(")const{")) continue;
    const std::size_t start = code.find('{', parameters_end) + 1;
    const std::string_view body = std::string_view(code).substr(start);
    const std::size_t length = block_length(body);
    code.replace(start, length, tables_in(body.substr(0, length)));
  }
}

}  // namespace

std::string significant_cpp(std::string_view code) {
  std::string kept = without_layout_and_messages(code);
  for (const std::string& routine : fixed_routines()) drop_bodies(routine, kept);
  return kept;
}

}  // namespace tablewright::test

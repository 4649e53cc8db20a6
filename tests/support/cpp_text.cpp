#include "support/cpp_text.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "base/system/files.h"
#include "support/places.h"
#include "support/text.h"

namespace tablewright::test {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

std::vector<std::string> own_routines() {
  std::vector<std::string> names;
  const std::string list = read_file(project_root() + "/tests/own-routines.txt");
  for (const std::string_view line : lines_of(list)) {
    if (!line.empty() && !line.starts_with('#')) names.emplace_back(line.substr(0, line.find(' ')));
  }
  return names;
}

bool is_in_word(char letter) { return absl::ascii_isalnum(letter) || letter == '_'; }

/// Of the literal that `code` starts with, or else 1. A quote that its line leaves open starts
/// none.
std::size_t piece_length(std::string_view code) {
  if (code.front() != '"' && code.front() != '\'') return 1;
  std::size_t at = 1;
  while (at < code.size() && code[at] != code.front() && code[at] != '\n') {
    at += code[at] == '\\' ? 2 : 1;
  }
  return at < code.size() && code[at] == code.front() ? at + 1 : 1;
}

/// Of the comment or the blank that `code` starts with, or else 0.
std::size_t gap_length(std::string_view code) {
  if (code.starts_with("//")) return std::min(code.find('\n'), code.size());
  if (code.starts_with("/*")) return std::min(code.find("*/", 2), code.size() - 2) + 2;
  return absl::ascii_isspace(code.front()) ? 1 : 0;
}

/// Only a directive has a line of its own afterwards.
std::string without_layout(std::string_view code) {
  std::string kept;
  bool follows_gap = false;
  bool starts_line = true;
  bool is_in_directive = false;
  while (!code.empty()) {
    if (const std::size_t gap = gap_length(code); gap > 0) {
      if (code.front() == '\n' && !kept.ends_with('\\')) {
        if (std::exchange(is_in_directive, false)) kept += '\n';
        starts_line = true;
      }
      follows_gap = true;
      code.remove_prefix(gap);
      continue;
    }
    if (std::exchange(starts_line, false) && code.front() == '#') {
      is_in_directive = true;
      kept += '\n';
    }
    const bool joins_words = !kept.empty() && is_in_word(kept.back()) && is_in_word(code.front());
    if (std::exchange(follows_gap, false) && joins_words) kept += ' ';
    const std::size_t length = piece_length(code);
    kept += code.substr(0, length);
    code.remove_prefix(length);
  }
  return is_in_directive ? kept + '\n' : kept;
}

/// A message is the strings between `llvm_unreachable(` or `&&` and a closing parenthesis.
std::string without_messages(std::string_view code) {
  std::string kept;
  while (!code.empty()) {
    std::size_t length = piece_length(code);
    if (code.front() == '"' && (kept.ends_with("llvm_unreachable(") || kept.ends_with("&&"))) {
      while (code.substr(length).starts_with('"')) length += piece_length(code.substr(length));
      kept += code.substr(length).starts_with(')') ? "MESSAGE" : code.substr(0, length);
    } else {
      kept += code.substr(0, length);
    }
    code.remove_prefix(length);
  }
  return kept;
}

/// The offset of the first `end` that is outside literals, and outside any braces that open in
/// `code`.
std::size_t find_outermost(std::string_view code, char end) {
  std::size_t at = 0;
  for (int depth = 0; at < code.size(); at += piece_length(code.substr(at))) {
    if (code[at] == end && depth == 0) break;
    depth += static_cast<int>(code[at] == '{') - static_cast<int>(code[at] == '}');
  }
  return at;
}

/// The definitions of the arrays in a body, with their types and names.
std::string tables_in(std::string_view body) {
  std::string tables;
  for (std::size_t at = body.find("]="); at != kNone; at = body.find("]=", at + 1)) {
    std::size_t start = body.find_last_not_of("0123456789", at - 1);
    if (body[start] != '[') continue;
    while (start > 0 && (is_in_word(body[start - 1]) || body[start - 1] == ' ')) --start;
    at += find_outermost(body.substr(at), ';');
    tables += body.substr(start, at + 1 - start);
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
    std::string_view body = std::string_view(code).substr(start);
    body = body.substr(0, find_outermost(body, '}'));
    // An intrinsics' routine with a switch holds the description's data in its cases.
    if (routine.starts_with("Intrinsic::") && body.find("case ") != kNone) continue;
    code.replace(start, body.size(), tables_in(body));
  }
}

}  // namespace

std::string significant_cpp(std::string_view code) {
  std::string kept = without_messages(without_layout(code));
  for (const std::string& routine : own_routines()) drop_bodies(routine, kept);
  return absl::StrReplaceAll(kept, {{";", ";\n"}});
}

}  // namespace tablewright::test

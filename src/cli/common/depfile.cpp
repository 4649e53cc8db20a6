// Make, Ninja and CMake each read a depfile by rules of their own. Where no spelling of an input
// suits all, Make's is used: the others then miss the file and run the job again, whereas Make
// would stop, or keep a stale output. An output's name must be exact for Ninja, so one that Make
// spells otherwise gets a second rule, and only when Make is running.
#include "cli/common/depfile.h"

#include <algorithm>
#include <cstdlib>

#include "base/diagnostics.h"
#include "base/utf8.h"

namespace tablewright {
namespace {

constexpr std::string_view kQuotedInInputs = " \t#:|";
constexpr std::string_view kQuotedInOutputs = " #:";
constexpr std::string_view kQuotedInOutputsOfMake = " #:%=";

std::string spelling(std::string_view path, std::string_view quoted) {
  if (path.find('\n') != std::string_view::npos || path.ends_with('\\')) {
    fail(Location::kNowhere, "path-in-depfile", "a depfile cannot hold the path '{}'",
         printable_text(path));
  }
  // After another word, "=x" or "+=x" would still make an assignment.
  std::string text = path.find('=') <= 1 && !path.starts_with('/') ? "./" : "";
  std::size_t backslashes = 0;
  for (const char next : path) {
    if (quoted.find(next) == std::string_view::npos) {
      if (next == ';') text.append(3 * backslashes + 3, '\\');  // Make unquotes it twice.
      text.append(next == '$' ? 2 : 1, next);
    } else if (next == '=') {
      text += "$(or =)";  // No backslash hides it.
    } else {
      text.append(backslashes + 1, '\\') += next;
    }
    backslashes = next == '\\' ? backslashes + 1 : 0;
  }
  return text;
}

std::string spellings(std::span<const std::string> paths, std::string_view quoted) {
  std::string text;
  for (const std::string& path : paths)
    text.append(text.empty() ? "" : " ") += spelling(path, quoted);
  return text;
}

bool can_come_first(const std::string& input) { return input.find('=') == std::string::npos; }

}  // namespace

bool can_start_rule(std::span<const std::string> inputs) {
  return std::ranges::any_of(inputs, can_come_first);
}

std::string dependency_rule(std::span<const std::string> outputs, std::vector<std::string> inputs) {
  if (const auto first = std::ranges::find_if(inputs, can_come_first); first != inputs.end()) {
    std::rotate(inputs.begin(), first, first + 1);
  } else if (!inputs.empty()) {
    inputs.insert(inputs.begin(), "/bin/sh");  // Any file that is always there will do.
  }
  const std::string rest =
      fmt::format(":{}{}\n", inputs.empty() ? "" : " ", spellings(inputs, kQuotedInInputs));
  const std::string targets = spellings(outputs, kQuotedInOutputs);
  const std::string targets_of_make = spellings(outputs, kQuotedInOutputsOfMake);
  if (targets == targets_of_make || std::getenv("MAKELEVEL") == nullptr) return targets + rest;
  // CMake may be the reader even so, and it knows no comments.
  return fmt::format("{}{}# {}{}", targets_of_make, rest, targets, rest);
}

}  // namespace tablewright

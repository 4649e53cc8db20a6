// Errors and warnings about a rule or a fragment. Each stands at that record, and opens with its
// name.
#pragma once

#include <string_view>
#include <utility>

#include "records/record.h"

namespace tablewright::combines {

template <typename... Args>
Diagnostic complaint(const Record& owner, std::string_view code, fmt::format_string<Args...> text,
                     Args&&... args) {
  Diagnostic made = owner.error(code, text, std::forward<Args>(args)...);
  made.message.insert(0, fmt::format("in '{}', ", owner.name()));
  return made;
}

template <typename... Args>
[[noreturn, gnu::cold, gnu::noinline]] void refuse(const Record& owner, std::string_view code,
                                                   fmt::format_string<Args...> text,
                                                   Args&&... args) {
  fail(complaint(owner, code, text, std::forward<Args>(args)...));
}

template <typename... Args>
Diagnostic caution(const Record& owner, std::string_view code, fmt::format_string<Args...> text,
                   Args&&... args) {
  Diagnostic diagnostic = complaint(owner, code, text, std::forward<Args>(args)...);
  diagnostic.severity = Severity::kWarning;
  return diagnostic;
}

}  // namespace tablewright::combines

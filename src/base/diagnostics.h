#pragma once

#include <fmt/core.h>

#include <cstdint>
#include <exception>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "base/location.h"
#include "base/suggestion.h"

namespace tablewright {

enum class Severity : std::uint8_t { kNote, kWarning, kError };

struct Note {
  Location where;
  std::string message;
  /// Whether the author is likelier to have gone wrong here, as at the `defm` that made a record.
  bool is_origin = false;
};

struct Diagnostic {
  Severity severity;
  /// Names the kind, such as "unknown-field". Unlike the message, tools may rely on it.
  std::string_view code;
  Location where;
  std::string message;
  std::vector<Note> notes;
  Suggestion suggestion = {};

  template <typename... Args>
  Diagnostic& note(Location at, fmt::format_string<Args...> text, Args&&... args) {
    notes.push_back({at, fmt::format(text, std::forward<Args>(args)...)});
    return *this;
  }
  /// Marks the latest note.
  Diagnostic& as_origin(bool is_origin = true) {
    notes.back().is_origin = is_origin;
    return *this;
  }
};

template <typename... Args>
Diagnostic error(Location where, std::string_view code, fmt::format_string<Args...> text,
                 Args&&... args) {
  Diagnostic made{Severity::kError, code, where, {}, {}, suggestion_among(args...)};
  made.message = fmt::format(text, std::forward<Args>(args)...);
  return made;
}

template <typename... Args>
Diagnostic warning(Location where, std::string_view code, fmt::format_string<Args...> text,
                   Args&&... args) {
  return {Severity::kWarning, code, where, fmt::format(text, std::forward<Args>(args)...), {}};
}

/// Abandons one unit of work, such as a statement or an instruction. Whoever catches it reports
/// the diagnostic and goes on with the next unit; callers on the way may add notes.
struct Failure : std::exception {
  explicit Failure(Diagnostic cause) : diagnostic(std::move(cause)) {}
  const char* what() const noexcept override { return diagnostic.message.c_str(); }

  Diagnostic diagnostic;
  /// Further errors of the same unit, which do not follow from the first.
  std::vector<Diagnostic> others;
};

[[noreturn]] void fail(Diagnostic diagnostic);

template <typename... Args>
[[noreturn, gnu::cold, gnu::noinline]] void fail(Location where, std::string_view code,
                                                 fmt::format_string<Args...> text, Args&&... args) {
  fail(error(where, code, text, std::forward<Args>(args)...));
}

/// What a run has to say, in order.
class Diagnostics {
 public:
  void report(Diagnostic diagnostic);

  /// Runs `work`, and reports the `Failure` that it may throw. True if it threw none.
  template <typename Work>
  bool attempt(Work work) {
    try {
      work();
      return true;
    } catch (Failure& failure) {
      report(std::move(failure.diagnostic));
      for (Diagnostic& other : failure.others) report(std::move(other));
      return false;
    }
  }

  /// Throws all that was reported as one `Failure`, if any of it is an error.
  void fail_on_errors() const;

  std::span<const Diagnostic> all() const { return all_; }
  /// To add notes to.
  std::span<Diagnostic> since(std::size_t count) { return std::span(all_).subspan(count); }
  bool has_errors() const { return error_count_ > 0; }
  /// Whether further errors would be dropped, so that looking for them is pointless.
  bool is_full() const;

 private:
  std::vector<Diagnostic> all_;
  std::size_t error_count_ = 0;
};

}  // namespace tablewright

#pragma once

#include <regex.h>

#include <string_view>

namespace tablewright {

/// A POSIX extended regular expression, as `!match` and `!instances` take.
class Regex {
 public:
  /// Throws a `Failure` with no place if the pattern is not one.
  explicit Regex(std::string_view pattern);
  Regex(const Regex&) = delete;
  Regex& operator=(const Regex&) = delete;
  ~Regex() { regfree(&compiled_); }

  bool occurs_in(std::string_view text) const;

 private:
  regex_t compiled_{};
};

}  // namespace tablewright

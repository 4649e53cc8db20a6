#include "eval/regex.h"

#include <array>
#include <string>

#include "base/diagnostics.h"

namespace tablewright {

Regex::Regex(std::string_view pattern) {
  const int status = regcomp(&compiled_, std::string(pattern).c_str(), REG_EXTENDED | REG_NOSUB);
  if (status == 0) return;
  std::array<char, 128> reason{};
  regerror(status, &compiled_, reason.data(), reason.size());
  fail(Location::kNowhere, "bad-regex", "\"{}\" is no POSIX extended regular expression: {}",
       pattern, reason.data());
}

bool Regex::occurs_in(std::string_view text) const {
  return regexec(&compiled_, std::string(text).c_str(), 0, nullptr, 0) == 0;
}

}  // namespace tablewright

#include "command/action.h"

#include <absl/strings/str_split.h>

#include <algorithm>
#include <charconv>

#include "base/diagnostics.h"

namespace tablewright {

void FlagValues::add(std::string_view name, std::string value) {
  values_[std::string(name)].push_back(std::move(value));
}

std::span<const std::string> FlagValues::all(const Flag& flag) const {
  const auto given = values_.find(flag.name);
  if (given == values_.end()) return {};
  return given->second;
}

std::string_view FlagValues::text(const Flag& flag) const {
  const std::span<const std::string> given = all(flag);
  if (given.empty()) return flag.default_value;
  if (flag.choices.empty()) return given.back();
  const std::vector<std::string> choices = absl::StrSplit(std::string(flag.choices), ", ");
  if (std::ranges::count(choices, given.back()) == 0) {
    fail(Location::kNowhere, "usage", "--{} must be one of {}, not '{}'", flag.name, flag.choices,
         given.back());
  }
  return given.back();
}

unsigned FlagValues::number(const Flag& flag) const {
  const std::string_view digits = text(flag);
  unsigned number = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), number);
  return number;
}

}  // namespace tablewright

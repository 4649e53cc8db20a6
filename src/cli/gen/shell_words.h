#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/location.h"

namespace tablewright {

/// Splits one line by the POSIX shell's rules for quotes, backslashes and `#`. Nothing is expanded,
/// so the words do not depend on the environment. Throws a `Failure` for a quote that stays open.
std::vector<std::string> shell_words(std::string_view line, Location start);

}  // namespace tablewright

#pragma once

#include <string_view>

namespace tablewright {

/// Whether a compiler or a standard header of C or C++ may define it as a macro, or <stdint.h> as a
/// type. That includes what POSIX and GNU add to those headers.
bool is_standard_name(std::string_view name);

}  // namespace tablewright

// Lists of calls to a macro that the includer of a generated file may define.
#pragma once

#include <string_view>

#include "base/code_writer.h"

namespace tablewright {

/// Defines the macro as nothing, unless it is defined.
inline void write_default_macro(CodeWriter& out, std::string_view name,
                                std::string_view parameters) {
  out.directive(fmt::format("#ifndef {0}\n#define {0}({1})\n#endif", name, parameters));
}

/// The same, then a call with each of `calls` as its arguments, and `#undef`.
template <typename Calls>
void write_macro_list(CodeWriter& out, std::string_view name, std::string_view parameters,
                      const Calls& calls) {
  write_default_macro(out, name, parameters);
  for (const auto& arguments : calls) out.line("{}({})", name, arguments);
  out.directive(fmt::format("#undef {}\n", name));
}

}  // namespace tablewright

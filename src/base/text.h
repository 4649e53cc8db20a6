// Changing the case and the white space of ASCII text. Other bytes stay as they are.
#pragma once

#include <string>
#include <string_view>

namespace tablewright {

std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);
/// "NumThreads" for "num_threads". Each of `separators` ends a word.
std::string camel_case(std::string_view words, std::string_view separators = "_");
/// Without the white space at either end.
std::string_view trimmed(std::string_view text);

}  // namespace tablewright

// The first difference between what two generators wrote, ready to show.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

namespace tablewright {

/// The text of each file, by name.
using OutputFiles = std::map<std::string, std::string>;

/// Whether a command line asks for C++, and not for a dump or a document.
bool asks_for_cpp(std::span<const std::string> words);

/// A few indented lines, with the place and the text on both sides. Empty if there is no
/// difference. C++ is compared by its tokens, and anything else to the byte.
std::string describe_difference(const OutputFiles& reference, const OutputFiles& ours, bool is_cpp);

}  // namespace tablewright

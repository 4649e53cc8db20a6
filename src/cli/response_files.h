#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tablewright {

/// Splits at white space. Quotes of either kind group, and a backslash protects any character.
std::vector<std::string> split_words(std::string_view text);

/// Replaces each `@file` by the words in that file, which may name further files.
/// A word is kept as it is if there is no such file. Throws a `Failure` for any other trouble.
std::vector<std::string> expand_response_files(std::span<const std::string> arguments);

}  // namespace tablewright

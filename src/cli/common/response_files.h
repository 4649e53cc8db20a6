#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tablewright {

class FileLedger;

/// Splits as LLVM's tools do: at spaces, tabs and line ends. Quotes of either kind group, a
/// backslash protects any character, and an empty word is dropped.
std::vector<std::string> split_words(std::string_view text);

/// Replaces each `@file` by the words in that file, which may name further files.
/// A word is kept as it is if there is no such file. Throws a `Failure` for any other trouble.
std::vector<std::string> expand_response_files(std::span<const std::string> arguments,
                                               FileLedger& ledger);

}  // namespace tablewright

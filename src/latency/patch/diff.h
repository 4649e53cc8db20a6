// Edits as the diff that `git apply` takes.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "latency/patch/source_text.h"

namespace tablewright {

/// The folder from which a diff names this file: the top of its Git work tree, or else the working
/// folder if that holds it, or else its own.
std::filesystem::path base_folder_of(const SourceFile& file);

/// It reads each file again, to keep its line ends. Throws a `Failure` if it cannot.
std::string unified_diff(const SourceFiles& sources, std::vector<TextEdit> edits,
                         const std::filesystem::path& base_folder);

}  // namespace tablewright

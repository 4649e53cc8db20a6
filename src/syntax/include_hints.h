// Advice for errors that come from a wrong or a missing `include`.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/diagnostics.h"
#include "base/source_files.h"

namespace tablewright {

/// For `include "name"` where no folder has that file.
Suggestion hint_for_missing_file(std::span<const std::string> folders, std::string_view name);

/// If the error is an unknown name that a nearby file defines, and that file has not been included,
/// adds a note at the definition.
void note_unincluded_definition(Diagnostic& problem, std::span<const std::string> folders,
                                SourceFiles& sources);

}  // namespace tablewright

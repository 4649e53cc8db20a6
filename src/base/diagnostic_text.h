#pragma once

#include <string>

#include "base/diagnostics.h"
#include "base/source_files.h"

namespace tablewright {

/// The diagnostic as a compiler would print it: includes, place, message, source line and notes.
std::string render(const Diagnostic& diagnostic, const SourceFiles& sources, bool colour);

}  // namespace tablewright

// What a run says on standard error.
#pragma once

#include <string_view>

#include "cli/console.h"

namespace tablewright {

class Diagnostics;
class RecordSet;
class SourceFiles;

/// Shows one line on a terminal, in place of the last. An empty one clears it.
void show_progress(const Console& console, std::string_view text);

void print_diagnostics(const Diagnostics& diagnostics, const SourceFiles& sources,
                       std::string_view program, const Console& console);
/// `records` holds the sources, and is null if none were read.
void print_diagnostics(const Diagnostics& diagnostics, const RecordSet* records,
                       std::string_view program, const Console& console);

}  // namespace tablewright

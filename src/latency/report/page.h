// The page that sets results beside a model.
#pragma once

#include <string>

#include "latency/report/rows.h"

namespace tablewright {

class SourceFiles;

/// One document that needs no other file, and names no folder of this machine. The report must have
/// a comparison.
std::string page_text(const Report& report, const SourceFiles& sources);

}  // namespace tablewright

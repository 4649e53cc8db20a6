#pragma once

#include <string>

#include "explore/show/summary.h"

namespace tablewright {

std::string summary_text(const InstructionSummary& summary, bool colour);
std::string summary_text(const RecordSummary& summary, bool colour);

/// In the schema that docs/show.md gives.
std::string summary_json(const InstructionSummary& summary);
std::string summary_json(const RecordSummary& summary);

}  // namespace tablewright

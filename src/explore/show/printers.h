#pragma once

#include <string>

#include "explore/show/summary.h"

namespace tablewright {

class Page;

std::string summary_text(const InstructionSummary& summary, bool colour);
std::string summary_text(const RecordSummary& summary, bool colour);

void print_scheduling(Page& page, const SchedulingSummary& summary);

/// In the schema that docs/show.md gives.
std::string summary_json(const InstructionSummary& summary);
std::string summary_json(const RecordSummary& summary);

}  // namespace tablewright

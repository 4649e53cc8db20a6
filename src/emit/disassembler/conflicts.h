#pragma once

#include <string_view>

#include "base/diagnostics.h"
#include "emit/disassembler/decision_tree.h"

namespace tablewright {

/// An error that gives each entry's place and bits and, if there is one, a word that two match.
Diagnostic explain_conflict(EntryGroup group, std::string_view table_name);

}  // namespace tablewright

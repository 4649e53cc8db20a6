#pragma once

#include <string>

#include "model/target.h"
#include "records/record.h"

namespace tablewright::editor {

/// An instruction's syntax, operands and bits, and its costs on each model. A part that the
/// description has a fault in is left out. Empty for any other record.
std::string instruction_card(const Target& target, const Record& record);

}  // namespace tablewright::editor

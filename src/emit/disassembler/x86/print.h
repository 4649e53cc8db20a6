#pragma once

#include "command/action.h"

namespace tablewright {

/// What `-gen-disassembler` writes for X86: the tables of its hand-written decoder.
Output generate_x86_disassembler(const Job& job);

}  // namespace tablewright

#pragma once

#include "command/action.h"

namespace tablewright {

inline constexpr Flag kAsmWriterNumber{
    .name = "asmwriternum",
    .help = "Which of the target's AssemblyWriters to use, from 0",
    .kind = Flag::kNumber,
    .default_value = "0"};

}  // namespace tablewright

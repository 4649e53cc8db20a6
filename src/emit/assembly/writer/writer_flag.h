#pragma once

#include "command/action.h"

namespace tablewright {

inline constexpr Flag kAsmWriterNumber{"asmwriternum", Flag::Kind::kNumber, "0",
                                       "Which of the target's AssemblyWriters to use, from 0"};

}  // namespace tablewright

#pragma once

#include "command/action.h"

namespace tablewright {

/// What `-gen-disassembler` writes for WebAssembly: the tables of its hand-written decoder.
Output generate_wasm_disassembler(const Job& job);

}  // namespace tablewright

#pragma once

#include <array>

#include "model/predicates/evaluator.h"

namespace tablewright {

/// The names by which scheduling variants test the condition of a `CMOV` or a `SETcc`. Each value
/// is the low four bits of the instruction's opcode.
inline constexpr auto kX86ConditionCodes = std::to_array<NamedConstant>({
    {"X86::COND_O", 0},
    {"X86::COND_NO", 1},
    {"X86::COND_B", 2},
    {"X86::COND_AE", 3},
    {"X86::COND_E", 4},
    {"X86::COND_NE", 5},
    {"X86::COND_BE", 6},
    {"X86::COND_A", 7},
    {"X86::COND_S", 8},
    {"X86::COND_NS", 9},
    {"X86::COND_P", 10},
    {"X86::COND_NP", 11},
    {"X86::COND_L", 12},
    {"X86::COND_GE", 13},
    {"X86::COND_LE", 14},
    {"X86::COND_G", 15},
});

}  // namespace tablewright

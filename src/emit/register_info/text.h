// How -gen-register-info spells its lists.
#pragma once

#include <string>
#include <string_view>

#include "emit/cpp/arrays.h"
#include "emit/register_info/plan.h"

namespace tablewright {

/// Spells a register's number as its enumerator.
inline auto enumerators(const Registers& registers) {
  return [&](RegisterNumber number) -> std::string_view { return registers[number].enumerator; };
}

/// The first `count` bits of a set, as hexadecimal words of `width` bits, the lowest first.
void write_bits(CodeWriter& out, const BitSet& bits, unsigned count, unsigned width);
/// "LaneBitmask(0x...)"
std::string lanes_text(LaneMask lanes);

}  // namespace tablewright

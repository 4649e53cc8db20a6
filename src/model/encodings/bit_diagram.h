#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace tablewright {

struct Encoding;

/// Neighbouring bits of an instruction word that are of one kind.
struct BitGroup {
  enum class Kind : std::uint8_t { kFixed, kField, kUnset, kOther };

  Kind kind;
  unsigned lsb;
  unsigned width;
  /// "0101", "imm{11-5}", "rd", or a `?` or `x` for each bit.
  std::string label;
};

/// The low `width` bits of the encoding, from the most significant down.
std::vector<BitGroup> bit_groups(const Encoding& encoding, unsigned width);

/// Rows of at most 32 bits, two lines each, with no trailing space:
///
///     31-28 27-20    19-16      15-12 11-0
///     p     00110100 imm{15-12} Rd    imm{11-0}
std::vector<std::string> bit_diagram(const Encoding& encoding, unsigned width);

}  // namespace tablewright

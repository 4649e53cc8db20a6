// Which X86 instruction can take the place of another, in another encoding.
#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "model/instructions/instruction.h"

namespace tablewright {
class Target;
}

namespace tablewright::x86 {

struct Replacement {
  const Instruction* from;
  const Instruction* to;
};

/// A part of `Target`. Each list is by the opcode of `from`.
struct Replacements {
  explicit Replacements(const Target& target);

  /// From EVEX to something shorter.
  std::vector<Replacement> compressed;
  /// Those shorter instructions that a processor may lack, by the C++ that tests for them.
  std::map<std::string_view, std::vector<const Instruction*>> conditional;
  /// To APX's version that leaves the flags alone.
  std::vector<Replacement> without_flags;
  /// From APX's version with a new destination to the one that overwrites a source.
  std::vector<Replacement> in_place;
  /// From SSE to AVX.
  std::vector<Replacement> with_vex;
};

}  // namespace tablewright::x86

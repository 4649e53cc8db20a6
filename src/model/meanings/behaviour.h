// What an instruction does to the flow of control, to memory, and to registers that it does not
// name.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "model/meanings/instruction_meaning.h"
#include "model/registers/registers.h"

namespace tablewright::meanings {

/// Each is a field of the class `Behaviour` in Meanings.td.
constexpr std::array<std::string_view, 6> kTraits{"Branches",      "Calls", "Returns",
                                                  "IsConditional", "Loads", "Stores"};

struct UnnamedRegisters {
  std::vector<RegisterNumber> all = {};
  /// Bit `i` is set for the words that leave `all[i]` alone.
  Formula spared = Formula::kZero;
};

struct Behaviour {
  /// Bit `i` is set for the words that have `kTraits[i]`.
  Formula traits = Formula::kZero;
  UnnamedRegisters uses = {};
  UnnamedRegisters defs = {};
};

/// From the description's flags and patterns, unless the file of meanings says otherwise. Throws a
/// `Failure`.
Behaviour behaviour_of(MeaningReader& reader, const SymbolicInstruction& symbolic);

}  // namespace tablewright::meanings

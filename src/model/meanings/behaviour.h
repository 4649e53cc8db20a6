// What an instruction does to the flow of control, to memory, and to registers that it does not
// name.
#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "model/meanings/instruction_meaning.h"
#include "model/registers/registers.h"

namespace tablewright::meanings {

/// Each is a field of the class `Behaviour` in Meanings.td. A codec's header has them in this
/// order.
constexpr std::array<std::string_view, 6> kTraits{"Branches",      "Calls", "Returns",
                                                  "IsConditional", "Loads", "Stores"};

struct UnnamedRegister {
  RegisterNumber number;
  /// 0 or 1.
  Formula applies = Formula::kOne;
};

struct Behaviour {
  /// Bit `i` is set for the words that have `kTraits[i]`.
  Formula traits = Formula::kZero;
  std::vector<UnnamedRegister> uses = {};
  std::vector<UnnamedRegister> defs = {};
  /// The names of operands that are only read, only written, or both, whatever the description
  /// says.
  std::vector<std::string_view> sources = {};
  std::vector<std::string_view> results = {};
  std::vector<std::string_view> updates = {};
};

/// From the description's flags and patterns, unless the file of meanings says otherwise. Throws a
/// `Failure`.
Behaviour behaviour_of(MeaningReader& reader, const SymbolicInstruction& symbolic);

}  // namespace tablewright::meanings

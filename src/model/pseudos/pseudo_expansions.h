#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "model/instructions/instruction.h"

namespace tablewright {

class Target;

/// The real instructions that take the place of a pseudo when code is printed.
struct PseudoExpansion {
  /// A slot of the pseudo.
  struct Copied {
    unsigned slot;
  };
  struct Immediate {
    std::int64_t value;
  };
  struct Register {
    /// Null for `zero_reg`.
    const Record* record;
  };
  /// The register that a `RegisterByHwMode` stands for.
  struct RegisterOfMode {
    /// The C++ function from a mode's ID to it.
    std::string_view getter;
  };
  using Source = std::variant<Copied, Immediate, Register, RegisterOfMode>;

  struct Result {
    Instruction instruction;
    /// What goes into each of its slots. If it is variadic, whatever the pseudo has beyond its own
    /// slots follows.
    std::vector<Source> sources;
  };

  Instruction pseudo;
  std::vector<Result> results;
};

/// A part of `Target`: the instructions that have an expansion. It reads only these and their
/// results, so a fault in any other instruction does not stop it.
class PseudoExpansions {
 public:
  explicit PseudoExpansions(const Target& target);

  /// Those of class `PseudoInstExpansion`, with one result each, in natural order of name.
  std::span<const PseudoExpansion> single() const { return single_; }
  /// Those of our class `PseudoInstExpansions`, with any number of results, in the same order.
  std::span<const PseudoExpansion> listed() const { return listed_; }

 private:
  std::vector<PseudoExpansion> single_;
  std::vector<PseudoExpansion> listed_;
};

}  // namespace tablewright

#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "base/diagnostics.h"
#include "model/instruction.h"

namespace tablewright {

class Target;

/// The real instruction that takes the place of a pseudo when code is printed.
struct PseudoExpansion {
  /// A slot of the pseudo.
  struct Copied {
    unsigned slot = 0;
  };
  struct Immediate {
    std::int64_t value;
  };
  struct Register {
    /// Null for `zero_reg`.
    const Record* record;
  };
  using Source = std::variant<Copied, Immediate, Register>;

  Instruction pseudo;
  Instruction result;
  /// What goes into each slot of the result. If that is variadic, whatever the pseudo has beyond
  /// its own slots follows.
  std::vector<Source> sources;
};

/// A part of `Target`: the instructions of class `PseudoInstExpansion`. It reads only these and
/// their results, so a fault in any other instruction does not stop it.
class PseudoExpansions {
 public:
  explicit PseudoExpansions(const Target& target);

  /// In natural order of the pseudos' names.
  std::span<const PseudoExpansion> all() const { return all_; }
  /// For whoever generates code from them to report.
  std::span<const Diagnostic> warnings() const { return warnings_; }

 private:
  std::vector<PseudoExpansion> all_;
  std::vector<Diagnostic> warnings_;
};

}  // namespace tablewright

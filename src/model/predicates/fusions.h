// Pairs of neighbouring instructions that a processor runs as one: TargetMacroFusion.td.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "model/predicates/instr_predicates.h"

namespace tablewright {

/// A record of class `Fusion`, which is also the subtarget feature that turns it on.
struct Fusion {
  enum class Member : std::uint8_t { kFirst, kSecond };

  /// The answer when the caller asks whether the second instruction could fuse with anything.
  struct Wildcard {
    bool answer;
  };
  /// Nothing but the second instruction reads the first one's result.
  struct OneUse {};
  struct Holds {
    Member member;
    const InstrPredicate* predicate;
  };
  /// Two operands of one instruction are the same register, once registers are allocated.
  struct SameRegister {
    Member member;
    unsigned slot;
    unsigned other_slot;
  };
  /// An operand of the first instruction and one of the second are the same register.
  struct Tie {
    unsigned first_slot;
    unsigned second_slot;
  };
  /// C++ statements.
  struct Code {
    std::string_view text;
  };
  using Condition = std::variant<Wildcard, OneUse, Holds, SameRegister, Tie, Code>;

  const Record* record;
  std::string_view name;
  /// Whether an operand that must match may be swapped for the one that it commutes with.
  bool is_commutable = false;
  /// In the order in which they are tested.
  std::vector<Condition> conditions = {};
};

/// A part of `Target`.
class Fusions {
 public:
  explicit Fusions(const Target& target);

  /// In natural order of name.
  std::span<const Fusion> all() const { return all_; }

 private:
  std::vector<Fusion> all_;
};

}  // namespace tablewright

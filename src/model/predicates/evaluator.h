// Answers predicates with no C++ compiled. What hangs on C++ is unknown, and the logic has three
// values: `false and unknown` is false, `true or unknown` is true. A known answer is the one that
// the generated code gives.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "model/predicates/concrete_instruction.h"
#include "model/predicates/instr_predicates.h"

namespace tablewright {

/// Why an answer is unknown.
struct Doubt {
  enum class Kind : std::uint8_t {
    kFunction,
    /// A constant or an expression.
    kCode,
    kOpenOperand,
    /// The predicate reads a slot that is missing or of the other kind, which C++ leaves undefined.
    kMisreadOperand,
  };

  Kind kind = Kind::kCode;
  /// The C++ of the first two kinds.
  std::string_view text = {};
  /// Of the other two.
  unsigned slot = 0;

  bool operator==(const Doubt&) const = default;
};

enum class Truth : std::uint8_t { kFalse, kUnknown, kTrue };

struct Verdict {
  Truth truth = Truth::kFalse;
  /// If it is unknown, the first thing that it depends on.
  Doubt doubt = {};

  static Verdict of(bool holds) { return {holds ? Truth::kTrue : Truth::kFalse}; }
  static Verdict unknown(Doubt doubt) { return {Truth::kUnknown, doubt}; }

  bool is_true() const { return truth == Truth::kTrue; }
  bool is_false() const { return truth == Truth::kFalse; }
  bool is_unknown() const { return truth == Truth::kUnknown; }

  Verdict negated() const { return is_unknown() ? *this : of(is_false()); }
  Verdict both(const Verdict& other) const { return other.truth < truth ? other : *this; }
  Verdict either(const Verdict& other) const { return other.truth > truth ? other : *this; }
};

/// A constant of the target's C++ whose value the caller knows, such as "X86::COND_A".
struct NamedConstant {
  std::string_view name;
  std::int64_t value;
};

Verdict evaluate(const InstrPredicate& predicate, const ConcreteInstruction& subject,
                 InstrForm form, std::span<const NamedConstant> constants = {});

}  // namespace tablewright

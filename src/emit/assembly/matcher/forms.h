// A form says which operands a statement must have, and how they become an `MCInst`. With `$rs`
// tied to `$rd`, "addi $rd, [$imm]" wants a register, `[`, an immediate and `]`, and takes
// three steps: render place 0, copy operand 0, render place 2.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "emit/assembly/matcher/match_classes.h"
#include "emit/assembly/matcher/spellings.h"

namespace tablewright::matcher {

/// Adds operands to an `MCInst`. A place is an index into `Binding::classes`.
struct Step {
  enum class Kind : std::uint8_t { kRender, kTie, kImmediate, kRegister };

  Kind kind;
  /// What a `kRender` adds. A `kTie` requires the same register here and at `other_place`.
  unsigned place = 0;
  unsigned other_place = 0;
  /// How many operands a `kRender` adds.
  unsigned slot_count = 1;
  /// The earlier operand that a `kTie` copies. Without one it only checks.
  std::optional<unsigned> copied_slot = {};
  std::int64_t immediate = 0;
  /// Of a `kRegister`, which may depend on the hardware mode. Null for no register.
  const Record* fixed_register = nullptr;
};

/// What the words of a spelling come to. Most are shared by many forms.
struct Binding {
  std::vector<ClassIndex> classes;
  std::vector<Step> steps;
};

struct Form {
  const Spelling* spelling;
  /// The token by which it is found. Empty if the statement starts with an operand.
  std::string_view mnemonic;
  std::shared_ptr<const Binding> binding;

  const std::vector<ClassIndex>& classes() const { return binding->classes; }
  const std::vector<Step>& steps() const { return binding->steps; }
};

/// One for each spelling, and after those the shorter ways to write them. Throws a `Failure`.
std::vector<Form> make_forms(const Spellings& spellings, const MatchClasses& classes,
                             const AssemblyParser& parser, const Target& target);

}  // namespace tablewright::matcher

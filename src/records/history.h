#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/diagnostics.h"
#include "base/location.h"
#include "records/bits.h"
#include "records/value.h"

namespace tablewright {

class ValueStore;
struct Class;
struct Record;

/// One thing that was done to a record, linked to the one before. `ValueStore::add_step` makes it.
///
/// A step names a whole parent class or a whole nest of `let` statements, and all copies of a
/// multiclass's `def` share its steps, so a record pays for a few steps and not for its fields.
struct Step {
  enum class Kind : std::uint8_t {
    /// Took the fields of `parent()`.
    kInherit,
    /// Declared `field()`.
    kDeclare,
    /// Set `field()`, or `bits()` of it.
    kLet,
    kLetAppend,
    kLetPrepend,
    /// Received the `let` statements around it: the chain that ends in `lets()`.
    kEnclosingLets,
    /// Was copied out of `multiclass()` by a `defm`.
    kDefm,
    /// The same, through a loop, an `if` or a multiclass's parent. The dumps leave these out.
    kUnlistedDefm,
  };

  Kind kind;
  /// Whether the value that it gave uses template arguments.
  bool takes_arguments = false;
  std::uint16_t range_count = 0;
  Location where = Location::kNowhere;
  /// By the kind: a symbol, a class's index, or how many bytes the `let`s lie before this step.
  std::uint32_t subject = 0;
  /// How many bytes the previous step lies before this one. Zero if there is none.
  std::uint32_t distance = 0;

  bool is_let() const { return kind >= Kind::kLet && kind <= Kind::kLetPrepend; }
  bool is_defm() const { return kind >= Kind::kDefm; }
  bool declares(Symbol name) const { return kind == Kind::kDeclare && field() == name; }
  bool sets(Symbol name) const { return declares(name) || (is_let() && field() == name); }

  Symbol field() const { return Symbol{subject}; }
  Symbol multiclass() const { return Symbol{subject}; }
  const Class& parent(const ValueStore& store) const;
  const Step* lets() const { return earlier_by(subject); }
  const Step* previous() const { return distance != 0 ? earlier_by(distance) : nullptr; }
  /// The bits that a `let` set, the least significant of its value first. Empty for all.
  std::span<const BitRange> bits() const {
    return {reinterpret_cast<const BitRange*>(this + 1), range_count};
  }

 private:
  const Step* earlier_by(std::uint32_t bytes) const {
    return reinterpret_cast<const Step*>(reinterpret_cast<const std::byte*>(this) - bytes);
  }
};
static_assert(sizeof(Step) == 16);

/// The chain that ends in `last`, oldest first.
std::vector<const Step*> steps_in_order(const Step* last);

/// Where the record was written, then each `defm` that copied it, the innermost first.
std::vector<Location> listed_locations(const Record& record);

/// The place that the reference gives for a field: its last `let`, or else its first declaration.
Location listed_location(const Record& record, Symbol field);

/// The `let` or declaration that last set the field, in the history or in a parent's. May be null.
const Step* last_assignment(const ValueStore& store, const Step* history, Symbol field);

/// Adds a note for each `defm` in a history.
void note_expansions(Diagnostic& diagnostic, const Step* history, const SymbolTable& symbols);

}  // namespace tablewright

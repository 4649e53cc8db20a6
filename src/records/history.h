#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "base/diagnostics.h"
#include "base/location.h"
#include "records/bits.h"
#include "records/value.h"

namespace tablewright {

struct Class;
struct Record;

/// One thing that was done to a record, linked to the one before.
///
/// A step names a whole parent class or a whole nest of `let` statements, and all copies of a
/// multiclass's `def` share its steps, so a record pays for a few steps and not for its fields.
struct Step {
  enum class Kind : std::uint8_t {
    /// Took the fields of `parent`.
    kInherit,
    /// Declared `field` as `value`.
    kDeclare,
    /// Set `field`, or `bits()` of it, to `value`.
    kLet,
    kLetAppend,
    kLetPrepend,
    /// Received the `let` statements around it: the chain that ends in `lets`.
    kEnclosingLets,
    /// Was copied out of the multiclass named `field` by a `defm`.
    kDefm,
    /// The same, through a loop, an `if` or a multiclass's parent. The dumps leave these out.
    kUnlistedDefm,
  };

  Kind kind;
  std::uint16_t range_count = 0;
  Location where = Location::kNowhere;
  Symbol field = Symbol::kNone;
  /// As written, in terms of the template arguments in scope there.
  Value value = {};
  union {
    const Class* parent;
    const Step* lets;
    const BitRange* ranges = nullptr;
  };
  const Step* previous = nullptr;

  bool is_let() const { return kind >= Kind::kLet && kind <= Kind::kLetPrepend; }
  /// The bits that a `let` set, the least significant of its value first. Empty for all.
  std::span<const BitRange> bits() const { return {ranges, range_count}; }
};
static_assert(sizeof(Step) == 32);

/// The chain that ends in `last`, oldest first.
std::vector<const Step*> steps_in_order(const Step* last);

/// Where the record was written, then each `defm` that copied it, the innermost first.
std::vector<Location> listed_locations(const Record& record);

/// The place that the reference gives for a field: its last `let`, or else its first declaration.
Location listed_location(const Record& record, Symbol field);

/// The `let` or declaration that last set the field, in the history or in a parent's. May be null.
const Step* last_assignment(const Step* history, Symbol field);

/// Adds a note for each `defm` in a history.
void note_expansions(Diagnostic& diagnostic, const Step* history, const SymbolTable& symbols);

}  // namespace tablewright

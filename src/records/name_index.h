// Where the sources declare and use each name, as the binder saw it. A load keeps it only if asked.
#pragma once

#include <cstdint>
#include <vector>

#include "records/record.h"

namespace tablewright {

class RecordSet;

/// One name, at one place. It holds what the binder had at hand, and `declaration_of` does the
/// rest.
struct Mention {
  enum class Kind : std::uint8_t {
    kClass,
    kMulticlass,
    kRecord,
    /// Of a `deftype`.
    kType,
    /// Of a `defvar`, a `defset`, a loop or an operator.
    kVariable,
    kArgument,
    kField,
  };

  Kind kind;
  Symbol name;
  Location where;
  /// It is `where` in a declaration. The use of a class, a record or a field has none.
  Location declared = Location::kNowhere;
  /// Of a field: the last step of whatever has it.
  StoreOffset history = StoreOffset::kNone;
  /// Of a variable, its value. Of a field behind a dot, the value before the dot.
  Value value = {};

  bool is_declaration() const { return where == declared && where != Location::kNowhere; }
};

struct NameIndex {
  struct Multiclass {
    Symbol name;
    Location where;
    std::vector<Parameter> parameters;
  };
  /// A use of an inherited field, where a template argument has that name and another value.
  struct HiddenArgument {
    Mention field;
    Location argument;
  };

  /// In no particular order.
  std::vector<Mention> mentions;
  std::vector<Multiclass> multiclasses;
  std::vector<HiddenArgument> hidden_arguments;
};

/// Two mentions of one name are of one thing if they agree in this. A field's is its first
/// declaration. Nowhere if an error has left the thing undefined.
Location declaration_of(const Mention& mention, const RecordSet& records);

}  // namespace tablewright

// What exists of a description while it is being evaluated.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "records/record.h"
#include "records/value.h"

namespace tablewright {

struct Entry;

struct Assertion {
  Location where;
  Value condition;
  Value message;
  /// The `defm`s that copied it, if it stands outside any record.
  const Step* history = nullptr;
};

struct Dump {
  Location where;
  Value message;
};

/// A class, or a record that is not finished. Copying one costs four bytes a field.
struct Draft {
  /// A string expression.
  Value name;
  /// The record that it is becoming, during the last pass.
  Value self = {};
  std::uint32_t id = 0;
  Location where = Location::kNowhere;
  bool anonymous = false;
  bool is_class = false;
  Layout layout = {};
  const Lineage* lineage = nullptr;
  const Step* history = nullptr;
  std::vector<Value> values = {};
  std::vector<Assertion> assertions = {};
  std::vector<Dump> dumps = {};
};

/// A `foreach` whose list is not known yet. An `if` is a loop over one element or none.
struct Loop {
  Location where;
  /// No value for an `if`.
  Value iterator;
  Value list;
  std::vector<Entry> body;
};

/// The records of an unnamed `defm` that may be carried out more than once. Their names hold the
/// anonymous name with this number.
struct UnnamedDefm {
  std::uint32_t number;
  std::vector<Entry> body;
};

/// What the body of a multiclass or a loop comes to, with names bound and constants folded.
struct Entry {
  std::variant<Draft, Loop, Assertion, Dump, UnnamedDefm> content;
};

/// The template arguments of a class or a multiclass.
struct Signature {
  Symbol name = Symbol::kNone;
  /// Counts from 1, and tells its variables from those of other templates.
  std::uint32_t number = 0;
  /// What the dumps put before its arguments' names: "Class:" or "Multiclass::".
  std::string prefix = {};
  /// `NAME`, which is passed like a first argument.
  Value name_variable = {};
  std::vector<Parameter> parameters = {};
  std::vector<bool> used = {};
};

struct ClassDefinition {
  Class* result;
  /// That of a record whose one parent is this class.
  const Lineage* as_parent;
  Signature signature;
  /// With all parents flattened into it: the row that each instantiation starts from.
  Draft body;
  /// Declared ahead, or instantiated: what is known of it may have been relied on.
  bool may_be_in_use = false;
};

struct Multiclass {
  Location where;
  Signature signature;
  std::vector<Entry> entries;
};

}  // namespace tablewright

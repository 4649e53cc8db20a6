#pragma once

#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "model/predicates/instr_predicate.h"

namespace tablewright {

class Target;

/// A part of `Target`: every `MCInstPredicate`. A malformed one is an error only to its users.
class InstrPredicates {
 public:
  explicit InstrPredicates(const Target& target);
  InstrPredicates(const InstrPredicates&) = delete;
  InstrPredicates& operator=(const InstrPredicates&) = delete;
  ~InstrPredicates();

  /// Throws a `Failure` if the record is no `MCInstPredicate`, or is malformed.
  const InstrPredicate& of(const Record& record) const;

 private:
  class Reader;

  std::unique_ptr<const Reader> reader_;
};

/// A part of `Target`: the `TIIPredicate`s, which become functions of its `InstrInfo` class.
/// Building it checks that no two have the same name.
class PredicateFunctions {
 public:
  explicit PredicateFunctions(const Target& target);

  /// Each is a `kDefinedFunction`. In natural order of their records' names.
  std::span<const InstrPredicate* const> all() const { return all_; }

 private:
  std::vector<const InstrPredicate*> all_;
};

/// A field that holds the index of an operand, and one that lists instructions. Both throw a
/// `Failure` at the record.
unsigned read_slot(const Record& record, std::string_view field);
std::vector<const Record*> read_opcodes(const Record& record, std::string_view field);

}  // namespace tablewright

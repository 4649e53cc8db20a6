// The registers of a target, numbered, with what is written about each.
#pragma once

#include <absl/container/flat_hash_map.h>

#include <cstdint>
#include <deque>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "records/record.h"

namespace tablewright {

class RecordSet;
class SetAlgebra;
class Target;

/// What generated code knows a register by. The first is 1.
using RegisterNumber = unsigned;
constexpr RegisterNumber kNoRegister = 0;

/// "Scope::name", or only the name if the scope is empty.
std::string qualify(std::string_view scope, std::string_view name);

struct Register {
  /// A sub-register that the definition lists.
  struct Part {
    /// Of class `SubRegIndex`.
    const Record* index;
    RegisterNumber number;
  };

  RegisterNumber number = kNoRegister;
  /// A tuple joins the names of its parts: "D0_D1".
  std::string name;
  /// As C++ names it: "ARM::R0".
  std::string enumerator;
  /// May be empty.
  std::string_view assembly_name;
  /// A tuple has no record, and takes all that it does not set from this one, its first part's.
  const Record* record = nullptr;
  /// The record of class `RegisterTuples` that made it. Null unless it is a tuple.
  const Record* tuples = nullptr;
  /// `HWEncoding`, with 0 for a bit that is not set.
  std::uint64_t encoding = 0;
  std::vector<Part> parts;
  /// Registers that it is said to overlap, though neither contains the other.
  std::vector<RegisterNumber> aliases;
  std::vector<std::int64_t> costs_per_use;
  /// Whether it has no bits besides those of its sub-registers.
  bool covered_by_parts = false;
  bool constant = false;
  /// Whether it exists only to stand for some bits of another, as the top half of EAX does.
  bool artificial = false;
  /// Its `Record::id`. Tuples count on from the last record, in the order in which they are made.
  std::uint32_t id = 0;

  /// The record at which errors about it are reported.
  const Record& origin() const { return tuples != nullptr ? *tuples : *record; }
};

/// A part of `Target`: every record of class `Register`, and every tuple.
class Registers {
 public:
  explicit Registers(const Target& target);

  /// By number, from 1.
  std::span<const Register> all() const { return registers_; }
  const Register& operator[](RegisterNumber number) const { return registers_[number - 1]; }
  /// Above every number: the size of a table that is indexed by them.
  unsigned limit() const { return registers_.size() + 1; }
  /// The C++ namespace of the enumeration, which is that of the first register.
  std::string_view scope() const;

  /// Each gives null if there is no such register.
  const Register* find(const Record& record) const;
  const Register* find(std::string_view name) const;
  /// The first of that `AsmName`.
  const Register* find_by_assembly_name(std::string_view name) const;
  /// Throws a `Failure` if `record`, which `user` mentions, is not a register.
  const Register& get(const Record& record, const Record& user) const;

  /// Visits each register once, by number but depth first: `enter` comes before its parts are
  /// visited, and `leave` after. Throws a `Failure` if a register contains itself.
  using Visitor = std::function<void(const Register&)>;
  void walk(const Visitor& enter, const Visitor& leave) const;

  /// Teaches an algebra that register classes, tuples and lists of callee-saved registers are sets.
  /// `find` and `get` accept the elements of its results.
  void add_expanders(SetAlgebra& algebra) const;
  /// The numbers of such a result.
  std::vector<RegisterNumber> numbers_of(std::span<const Record* const> set,
                                         const Record& user) const;

 private:
  class Reader;

  std::vector<Register> registers_;
  absl::flat_hash_map<const Record*, RegisterNumber> by_record_;
  absl::flat_hash_map<std::string_view, RegisterNumber> by_name_;
  absl::flat_hash_map<std::string_view, RegisterNumber> by_assembly_name_;
  /// Sets hold records, so each tuple has a stand-in, which is no record of the description.
  std::deque<LooseRecord> stand_ins_;
  absl::flat_hash_map<const Record*, std::vector<const Record*>> stand_ins_by_tuples_;
};

/// The records of class `RegAltNameIndex`, in the order of their enumeration.
std::vector<const Record*> alternative_name_indices(const RecordSet& records);

}  // namespace tablewright

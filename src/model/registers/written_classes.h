// Register classes as the description gives them, before any is inferred.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/bit_set.h"
#include "model/registers/registers.h"
#include "model/value_types.h"

namespace tablewright {

/// In bits.
struct RegisterSize {
  unsigned size;
  unsigned spill_size;
  unsigned spill_alignment;

  auto operator<=>(const RegisterSize&) const = default;
};

/// What an inferred class takes over from a class that contains it.
struct ClassTraits {
  /// Its C++ namespace.
  std::string_view scope;
  std::vector<TypeByMode> types;
  /// C++ that returns which allocation order to use. May be empty.
  std::string_view order_selector;
  /// If a copy is next to impossible it is 255, and before LLVM 22 negative.
  std::int64_t copy_cost;
  std::int64_t allocation_priority;
  /// The stack to which members are spilled.
  std::int64_t spill_stack;
  std::uint8_t target_flags;
  bool global_priority;
  bool allocatable;
  bool has_pressure_set;
};

struct ClassAsWritten {
  std::string name;
  /// Null for an inferred class.
  const Record* record = nullptr;
  BitSet members;
  /// The allocation orders. The first has every member, and the others may leave some out.
  std::vector<std::vector<RegisterNumber>> orders;
  /// It has a default.
  ByMode<RegisterSize> sizes;
  ClassTraits traits;
  /// Whether all members are, as in an empty class.
  bool artificial = false;
  /// What a member adds to register pressure, if the description says.
  std::optional<unsigned> weight = {};
  /// If it has one, it can be a register's base class. The lowest wins.
  std::optional<std::int64_t> base_order = {};

  std::size_t size() const { return orders.front().size(); }
  /// "Scope::Name"
  std::string qualified_name() const { return qualify(traits.scope, name); }
};

/// A part of `Target`: the records of class `RegisterClass`. The part `RegisterClasses` has their
/// IDs and relations.
class WrittenClasses {
 public:
  explicit WrittenClasses(const Target& target);

  /// In natural order of name.
  std::span<const ClassAsWritten> all() const { return classes_; }
  /// Null for any other record.
  const ClassAsWritten* find(const Record& record) const;

 private:
  std::vector<ClassAsWritten> classes_;
  std::unordered_map<const Record*, std::size_t> by_record_;
};

/// The `RegisterClass` or `RegClassByHwMode` that an operand of this type takes its register from.
/// Null if there is none, or no type.
const Record* register_class_of(const Target& target, const Record* type);

/// The members of such a class, in allocation order. Without a `mode`, one that depends on it has
/// the registers of all modes. Throws a `Failure` if the target's classes are malformed.
std::vector<RegisterNumber> members_of(const Target& target, const Record& register_class,
                                       const HardwareMode* mode = nullptr);

/// Whether a member of `sub` will do for one of `super`, in a spill slot too.
bool can_stand_for(const ClassAsWritten& sub, const ClassAsWritten& super);

}  // namespace tablewright

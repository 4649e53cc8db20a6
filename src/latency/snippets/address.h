#pragma once

#include <optional>
#include <string_view>

namespace tablewright {

struct Instruction;
struct TargetTable;

/// The slots of an instruction that say where in memory it works.
struct Address {
  unsigned first_slot = 0;
  unsigned slot_count = 0;
  /// As in `AddressShape::slots`. Empty if the table gives no shape.
  std::string_view letters = {};

  bool contains(unsigned slot) const { return slot - first_slot < slot_count; }
  /// '.' where there is none.
  char letter_of(unsigned slot) const {
    return slot - first_slot < letters.size() ? letters[slot - first_slot] : '.';
  }
};

/// By the rules at `TargetTable::address_shapes`. Throws a `Failure` at the instruction.
std::optional<Address> find_address(const Instruction& instruction, const TargetTable& table,
                                    bool touches_memory);

}  // namespace tablewright

// What other software agrees on about registers: their numbers in debugging information, and which
// of them survive a call.
#pragma once

#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "base/bit_set.h"
#include "model/registers/registers.h"

namespace tablewright {

/// One of a target's DWARF numberings. X86 has three.
struct DwarfFlavour {
  /// Of several registers with one number, the last.
  std::map<int, RegisterNumber> registers;
  /// By register, those that have a number or whose `DwarfAlias` has one. -2 says that the register
  /// does not exist in this flavour.
  std::vector<std::pair<RegisterNumber, int>> numbers;
};

/// A part of `Target`.
struct DwarfNumbers {
  explicit DwarfNumbers(const Target& target);

  std::vector<DwarfFlavour> flavours;
};

struct SavedRegisterList {
  std::string_view name;
  /// In the order in which a callee saves them.
  std::vector<RegisterNumber> saved;
  /// Every register that has the same value after a call.
  BitSet preserved;
};

/// A part of `Target`: the records of class `CalleeSavedRegs`.
struct CalleeSavedRegisters {
  explicit CalleeSavedRegisters(const Target& target);

  /// In natural order of name.
  std::vector<SavedRegisterList> lists;
};

}  // namespace tablewright

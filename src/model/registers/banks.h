// The register banks, between which GlobalISel chooses before it chooses a class.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "model/registers/register_classes.h"

namespace tablewright {

struct RegisterBank {
  /// What generated code knows it by. The first is 0.
  unsigned id;
  const Record* record;
  /// As MIR writes it.
  std::string_view name;
  /// Those that it lists, their sub-classes, and the classes that hold the sub-registers of either
  /// at some index. Never empty. They are in the order of a depth-first walk through sub-classes.
  std::vector<ClassId> classes;
  /// By hardware mode, the largest spill size among them, in bits.
  std::vector<unsigned> sizes;
};

/// A part of `Target`.
class RegisterBanks {
 public:
  explicit RegisterBanks(const Target& target);

  /// By ID, which is the natural order of the records' names.
  std::span<const RegisterBank> all() const { return banks_; }
  /// Null if the class is in no bank, or in several.
  const RegisterBank* only_bank_of(ClassId id) const {
    return banks_by_class_[id].size() == 1 ? &banks_[banks_by_class_[id].front()] : nullptr;
  }

 private:
  std::vector<RegisterBank> banks_;
  std::vector<std::vector<unsigned>> banks_by_class_;
};

}  // namespace tablewright
